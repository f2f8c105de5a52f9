#include "session/playback.h"

void
snake_playback_init (SnakePlayback *playback, SnakeRecord *record)
{
  *playback = (SnakePlayback){ record, snake_record_start (record, NULL) };
}

void
snake_playback_clear (SnakePlayback *playback)
{
  g_clear_pointer (&playback->game, snake_game_free);
  g_clear_pointer (&playback->record, snake_record_free);
}

gboolean
snake_playback_has_next (const SnakePlayback *playback)
{
  return snake_record_has_next (playback->record, playback->game);
}

const SnakeEvents *
snake_playback_next (SnakePlayback *playback)
{
  return snake_record_play_next (playback->record, &playback->cursor, playback->game);
}

gboolean
snake_playback_seek (SnakePlayback *playback, int step, int effort)
{
  /* The engine is quick enough that going back is simply starting over. */
  if (step < playback->game->steps) {
    snake_game_free (playback->game);
    snake_playback_init (playback, playback->record);
  }

  for (; playback->game->steps < step && snake_playback_has_next (playback); effort--) {
    if (effort == 0)
      return FALSE;
    snake_playback_next (playback);
  }
  return TRUE;
}
