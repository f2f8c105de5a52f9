/* Giving a game up, and the two ways to go back: Undo and rewinding. */
#include "session/session-private.h"

#define REWIND_MS 3000

/* Keys meant for the game that was given up start the next, and may even find it some food. */
#define BITES_TO_END_UNDO 3

void
snake_session_new_game (SnakeSession *self)
{
  SnakeLayer layer = snake_session_get_layer (self);

  if (layer == SNAKE_LAYER_SHOW && !snake_session_is_trial (self)) {
    snake_session_leave (self);
    layer = snake_session_get_layer (self);
    if (snake_match_is_under_way (self->matches[layer]))
      return;
  }

  if (layer != SNAKE_LAYER_SHOW && (!snake_session_can_undo (self) || self->was_undone) &&
      snake_match_is_under_way (self->matches[layer])) {
    g_set_object (&self->given_up, self->matches[layer]);
    self->given_up_layer = layer;
    self->was_undone = FALSE;
  }
  snake_session_replace_match (self, layer, snake_session_new_match (self, layer));
}

gboolean
snake_session_can_undo (SnakeSession *self)
{
  return self->given_up != NULL && snake_session_get_layer (self) == self->given_up_layer &&
         snake_match_get_mode (snake_session_get_match (self)) ==
             snake_match_get_mode (self->given_up);
}

void
snake_session_undo (SnakeSession *self)
{
  SnakeMatch *newer = snake_session_get_match (self);
  SnakeMatch *older = self->given_up;

  g_return_if_fail (snake_session_can_undo (self));

  self->was_undone =
      snake_match_is_under_way (newer) && snake_match_get_game (newer)->items.n_eaten > 0;
  self->given_up = self->was_undone ? g_object_ref (newer) : NULL;
  if (self->given_up_layer == SNAKE_LAYER_OWN &&
      snake_match_get_mode (older)->source == SNAKE_SOURCE_LEVEL)
    g_object_set (self->settings, "level", snake_match_get_record (older)->info.level_number, NULL);
  snake_session_replace_match (self, self->given_up_layer, older);
}

void
snake_session_expire_undo (SnakeSession *self, SnakeMatch *match)
{
  if (self->given_up != NULL && !snake_match_is_watched (match) &&
      (self->was_undone || snake_match_get_game (match)->items.n_eaten >= BITES_TO_END_UNDO)) {
    g_clear_object (&self->given_up);
    g_object_notify (G_OBJECT (self), "can-undo");
  }
}

gboolean
snake_session_can_rewind (SnakeSession *self)
{
  SnakeMatch *match = snake_session_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);

  return !snake_match_is_watched (match) && game->rules.seats == 1 && game->steps > 1 &&
         snake_player_has_crashed (&game->players[0]);
}

void
snake_session_rewind (SnakeSession *self)
{
  SnakeMatch *match = snake_session_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);
  SnakeRecord *record = NULL;

  g_return_if_fail (snake_session_can_rewind (self));

  record = snake_record_copy (snake_match_get_record (match),
                              MAX (1, game->steps - REWIND_MS / snake_game_get_step_ms (game)));
  record->info.aids |= SNAKE_AID_REWIND;
  snake_session_set_match (self, snake_session_get_layer (self),
                           snake_match_new (record, snake_match_copy_ghost (match)));
}
