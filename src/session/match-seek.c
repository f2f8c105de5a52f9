/* How a replay gets to any of its steps without holding up the main loop. */
#include "session/match-private.h"

#define STEPS_AT_A_TIME 250000

static gboolean
continue_seeking (gpointer data)
{
  g_autoptr (SnakeMatch) self = g_object_ref (data);

  if (!snake_playback_seek (&self->playback, self->seek_target, STEPS_AT_A_TIME))
    return G_SOURCE_CONTINUE;

  self->seek_id = 0;
  if (snake_match_is_over (self) || self->phase != SNAKE_PHASE_RUNNING)
    snake_step_timer_hold (&self->timer, 1);
  g_signal_emit_by_name (self, "seeked");
  if (snake_match_is_over (self))
    snake_match_set_phase (self, SNAKE_PHASE_ENDED);
  return G_SOURCE_REMOVE;
}

void
snake_match_seek (SnakeMatch *self, int step)
{
  g_return_if_fail (self->is_replay);

  g_clear_handle_id (&self->seek_id, g_source_remove);
  self->seek_target = step;
  if (continue_seeking (self) == G_SOURCE_CONTINUE)
    self->seek_id = g_idle_add (continue_seeking, self);
  if (!snake_match_is_over (self) &&
      (self->phase == SNAKE_PHASE_ENDED || self->phase == SNAKE_PHASE_READY))
    snake_match_set_phase (self, SNAKE_PHASE_PAUSED);
}

int
snake_match_get_position (SnakeMatch *self)
{
  return self->seek_id != 0 ? self->seek_target : self->playback.game->steps;
}
