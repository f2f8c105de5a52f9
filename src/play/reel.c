#include "play/reel.h"

void
snake_reel_init (SnakeReel *reel, SnakeRecord *record)
{
  *reel = (SnakeReel){ record, snake_record_start (record, NULL) };
}

void
snake_reel_clear (SnakeReel *reel)
{
  g_clear_pointer (&reel->game, snake_game_free);
  g_clear_pointer (&reel->record, snake_record_free);
}

gboolean
snake_reel_has_next (const SnakeReel *reel)
{
  return snake_record_has_next (reel->record, reel->game);
}

guint
snake_reel_next (SnakeReel *reel)
{
  return snake_record_play_next (reel->record, &reel->cursor, reel->game);
}

gboolean
snake_reel_seek (SnakeReel *reel, int step, int effort)
{
  /* The engine is quick enough that going back is simply starting over. */
  if (step < reel->game->steps) {
    snake_game_free (reel->game);
    snake_reel_init (reel, reel->record);
  }

  for (; reel->game->steps < step && snake_reel_has_next (reel); effort--) {
    if (effort == 0)
      return FALSE;
    snake_reel_next (reel);
  }
  return TRUE;
}
