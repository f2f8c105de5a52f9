#include "cli/verify.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "formats/level-problems.h"
#include "storage/file-io.h"

static gboolean
print_step (const SnakeGame *game, gpointer data)
{
  const SnakePlayer *player = &game->players[0];
  int columns = game->board.columns;
  int head = snake_body_head (&player->body);
  int food = game->items.foods[0];
  gboolean has_food = game->items.n_foods > 0;

  if (player->body.length > 0 && !snake_player_has_crashed (player))
    printf ("%d %d %d %d %d %d %d\n", game->steps, head % columns, head / columns,
            player->body.length, player->score, has_food ? food % columns : -1,
            has_food ? food / columns : -1);
  return TRUE;
}

static void
print_record (const SnakeRecord *record, const SnakeGame *end, gboolean trace)
{
  if (trace)
    snake_game_free (snake_record_verify (record, print_step, NULL, NULL));
  snake_print_summary (end);
}

static void
print_level (const SnakeDocument *document, const char *name)
{
  const SnakeLevel *level = document->level;
  g_autoptr (GPtrArray) warnings = snake_level_find_problems (level);

  for (guint i = 0; i < warnings->len; i++) {
    const SnakeProblem *warning = warnings->pdata[i];
    /* Translators: what is wrong with a level in a few words, then the details */
    g_autofree char *text = g_strdup_printf (_ ("%s. %s"), warning->brief, warning->text);
    g_autofree char *located = snake_document_locate (document, warning, text);

    /* Translators: a file's name, then what is wrong with the level in it */
    g_printerr (_ ("%s: warning: %s\n"), name, located);
  }
  printf ("columns=%d rows=%d walls=%d\n", level->columns, level->rows,
          snake_level_count_walls (level));
}

void
snake_print_summary (const SnakeGame *game)
{
  const SnakePlayer *player = &game->players[0];

  printf ("outcome=%s steps=%d length=%d score=%d\n", snake_outcome_to_word (player->outcome),
          game->steps, player->body.length, player->score);
}

gboolean
snake_verify (GFile *file, gboolean trace, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_auto (SnakeDocument) document = { 0 };
  g_autoptr (SnakeGame) end = NULL;

  if (snake_load_document (file, &document, &end, NULL, error)) {
    if (document.record != NULL)
      print_record (document.record, end, trace);
    else
      print_level (&document, name);
    return TRUE;
  }

  /* GIO's own messages name the file already. */
  if (error != NULL && (*error)->domain != G_IO_ERROR)
    g_prefix_error (error, "%s: ", name);
  return FALSE;
}
