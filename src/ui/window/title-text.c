#include "ui/window/title-text.h"

#include <glib/gi18n.h>

#include "ui/widgets/format.h"

char *
snake_title_for_match (SnakeMatch *match)
{
  const SnakeRecord *record = snake_match_get_record (match);
  const SnakeMode *mode = snake_mode_find (record->info.mode);

  if (snake_match_is_replay (match))
    /* Translators: a recording of a game */
    return g_strdup (_ ("Replay"));
  if (snake_match_is_hurried (match))
    /* Translators: every person has crashed, and the round goes on without them */
    return g_strdup (_ ("You Are Out"));
  if (snake_match_can_take_over (match))
    return g_strdup (snake_name_driver (SNAKE_DRIVER_AUTOPILOT));
  if (record->info.ghost != 0)
    /* Translators: a game against the ghost of an earlier one */
    return g_strdup (C_ ("noun", "Race"));
  if (record->rules.together)
    return g_strdup (_ ("Together"));
  if (record->level != NULL && snake_mode_has_source (record->info.mode, SNAKE_SOURCE_LEVEL))
    return snake_name_level (record->info.level_number, record->level->name);
  return g_strdup (mode != NULL ? snake_mode_get_name (mode) : _ ("Snake"));
}

static char *
describe_lead (int lead)
{
  g_autofree char *points = snake_format_number (ABS (lead));

  if (lead == 0)
    /* Translators: the player and the ghost have the same score */
    return g_strdup (_ ("Neck and neck"));
  /* Translators: %s is a number of points */
  return g_strdup_printf (lead > 0 ? _ ("You lead by %s") : _ ("The ghost leads by %s"), points);
}

static char *
describe_length (const SnakeGame *game)
{
  const SnakeItems *items = &game->items;
  int length = game->players[0].body.length;
  int covered = game->n_snakes * length;
  int room = covered + game->board.n_free + items->n_foods + items->n_poisons +
             (items->bonus != SNAKE_NO_CELL);
  g_autofree char *cells = snake_format_number (length);

  /* Translators: the snake's length in cells, and how much of the board it fills */
  return g_strdup_printf (_ ("Length %s · %d%% full"), cells, 100 * covered / room);
}

char *
snake_subtitle_for_match (SnakeMatch *match)
{
  const SnakeGame *game = snake_match_get_game (match);
  const SnakePlayback *ghost = snake_match_get_ghost (match);

  if (snake_match_is_hurried (match))
    /* Translators: how many times faster the computer players finish the round */
    return g_strdup_printf (_ ("Bots play on at %d×"), SNAKE_HURRIED_SPEED);
  if (game->steps == 0 || game->rules.seats > 1)
    return g_strdup ("");
  if (ghost != NULL && snake_match_get_phase (match) != SNAKE_PHASE_ENDED)
    return describe_lead (game->players[0].score - ghost->game->players[0].score);
  if (game->rules.quota > 0)
    return snake_format_points (game->players[0].score);
  return describe_length (game);
}
