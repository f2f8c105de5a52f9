#include "ui/board/name-tags.h"

#include <glib/gi18n.h>

#include "ui/board/lettering.h"
#include "ui/board/nodes.h"
#include "ui/input/keys.h"
#include "ui/widgets/format.h"

static char *
list_keys (SnakeSettings *settings, int seat)
{
  static const SnakeDirection order[] = { SNAKE_UP, SNAKE_LEFT, SNAKE_DOWN, SNAKE_RIGHT };
  SnakeKeys keys = snake_settings_get_keys (settings);
  g_auto (GStrv) names = g_new0 (char *, G_N_ELEMENTS (order) + 1);

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    names[i] = snake_key_get_name (keys.codes[seat][order[i]]);
  return g_strjoinv (" ", names);
}

/* People who share the keyboard are told their keys. */
static char *
name_seat (SnakeMatch *match, SnakeSettings *settings, int seat)
{
  const SnakeRecord *record = snake_match_get_record (match);
  g_autofree char *name = snake_name_player (record, seat);
  g_autofree char *keys = NULL;

  if (record->info.drivers[seat] != SNAKE_DRIVER_PERSON || snake_seat_is_you (record, seat))
    return g_steal_pointer (&name);

  keys = list_keys (settings, seat);
  return g_strjoin ("\n", name, keys, NULL);
}

/* Above the cell, or below it where the board has no room. */
static void
snapshot_tag (GskRenderNode *tag, const SnakeFrame *frame, int cell, GtkSnapshot *snapshot)
{
  GdkRectangle area = snake_get_cell_area (frame, cell);
  SnakePoint size = snake_lettering_get_size (tag, frame);
  double room = MAX (0, frame->game->board.columns * frame->cell_size - size.x);

  snake_node_append_at (snapshot, frame, tag, CLAMP (area.x + (area.width - size.x) / 2, 0, room),
                        area.y >= size.y ? area.y - size.y : area.y + area.height);
}

void
snake_name_tags_snapshot (GtkWidget *widget,
                          const SnakeFrame *frame,
                          GtkSnapshot *snapshot,
                          SnakeMatch *match,
                          SnakeSettings *settings)
{
  const SnakeGame *game = frame->game;
  gboolean has_ghost = snake_match_get_ghost (match) != NULL;

  if ((game->rules.seats == 1 && !has_ghost) || game->steps > 0 || snake_match_is_replay (match))
    return;

  for (int seat = 0; seat < game->rules.seats; seat++) {
    /* Translators: at the start of a race, the two snakes lie on top of each other */
    g_autofree char *name =
        has_ghost ? g_strdup (_ ("You and the Ghost")) : name_seat (match, settings, seat);
    g_autoptr (GskRenderNode) tag =
        snake_lettering_new (widget, frame, name, 1, frame->look->colors.text);

    snapshot_tag (tag, frame, snake_body_at (&game->players[seat].body, 1), snapshot);
  }
}
