#include "cli/verify.h"

#include <stdio.h>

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

static gboolean
verify_record (GFile *file, gboolean trace, GError **error)
{
  g_autoptr (SnakeGame) end = NULL;
  g_autoptr (SnakeRecord) record = snake_load_record (file, &end, NULL, error);

  if (record == NULL)
    return FALSE;

  if (trace)
    snake_game_free (snake_record_verify (record, print_step, NULL, NULL));
  snake_print_summary (end);
  return TRUE;
}

static gboolean
verify_level (GFile *file, GError **error)
{
  g_autoptr (SnakeLevel) level = snake_load_level (file, error);

  if (level != NULL)
    printf ("columns=%d rows=%d walls=%d\n", level->columns, level->rows,
            snake_level_count_walls (level));
  return level != NULL;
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

  if (snake_file_is_level (file) ? verify_level (file, error) : verify_record (file, trace, error))
    return TRUE;

  /* GIO's own messages name the file already. */
  if ((*error)->domain != G_IO_ERROR)
    g_prefix_error (error, "%s: ", name);
  return FALSE;
}
