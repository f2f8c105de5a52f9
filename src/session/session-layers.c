/* What the session lays on top of the player's own game, and the way back. */
#include "session/new-game.h"
#include "session/session-private.h"

/* Takes @match, and clears the way so that it is on the board. */
static void
show (SnakeSession *self, SnakeLayer layer, SnakeMatch *match)
{
  if (snake_session_get_layer (self) < layer)
    snake_session_pause (self);
  snake_session_replace_match (self, layer, match);
  while (snake_session_get_layer (self) > layer)
    snake_session_leave (self);
}

void
snake_session_leave (SnakeSession *self)
{
  if (snake_session_get_layer (self) != SNAKE_LAYER_OWN)
    snake_session_replace_match (self, snake_session_get_layer (self), NULL);
}

gboolean
snake_session_is_trial (SnakeSession *self)
{
  SnakeMatch *match = self->matches[SNAKE_LAYER_SHOW];

  return match != NULL && !snake_match_is_replay (match) &&
         !(snake_match_get_record (match)->info.aids & SNAKE_AID_COMPUTER);
}

gboolean
snake_session_has_guest_under_way (SnakeSession *self)
{
  return self->matches[SNAKE_LAYER_GUEST] != NULL &&
         snake_match_is_under_way (self->matches[SNAKE_LAYER_GUEST]);
}

void
snake_session_watch (SnakeSession *self, SnakeRecord *record)
{
  show (self, SNAKE_LAYER_SHOW, snake_match_new_replay (record));
  snake_session_proceed (self);
}

void
snake_session_watch_computer (SnakeSession *self)
{
  SnakeRecord *record = snake_new_game_for_computer (self->settings, &self->launch);

  /* Or it would give away where the day's food appears. */
  if (record->info.day != 0)
    record->seed = g_random_int ();
  show (self, SNAKE_LAYER_SHOW, snake_match_new (record, NULL));
  snake_session_proceed (self);
}

void
snake_session_race (SnakeSession *self, SnakeRecord *ghost)
{
  show (self, SNAKE_LAYER_GUEST, snake_match_new (snake_new_race (self->settings, ghost), ghost));
}

void
snake_session_play_guest (SnakeSession *self, SnakeRecord *record)
{
  show (self, SNAKE_LAYER_GUEST, snake_match_new (record, NULL));
}

void
snake_session_play_level (SnakeSession *self, SnakeLevel *level)
{
  snake_session_play_guest (self, snake_new_game_on_level (self->settings, &self->launch, level));
  if (self->launch.autopilot)
    snake_session_proceed (self);
}

void
snake_session_try_level (SnakeSession *self, SnakeLevel *level)
{
  show (self, SNAKE_LAYER_SHOW,
        snake_match_new (snake_new_trial (self->settings, &self->launch, level), NULL));
  snake_match_count_in (snake_session_get_match (self));
}
