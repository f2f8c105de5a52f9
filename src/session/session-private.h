#pragma once

#include "session/session.h"

/* Shared by session.c and the session-*.c files. */

struct _SnakeSession {
  GObject parent_instance;

  SnakeSettings *settings;
  SnakeLaunch launch;
  SnakeMatch *matches[SNAKE_N_LAYERS];
  GHashTable *waiting; /* from SnakeMode to its SnakeMatch, for the modes that are not chosen */
  GSignalGroup *match_signals;
  int surprises; /* the twists that Surprise Me will not repeat until it has brought all */

  SnakeMatch *given_up;
  SnakeLayer given_up_layer;
  gboolean was_undone; /* it was given up by Undo, for an earlier game */
};

/* Takes @match, which may be NULL. */
void snake_session_set_match (SnakeSession *self, SnakeLayer layer, SnakeMatch *match);

/* The same, and gives up a game under way in its place. */
void snake_session_replace_match (SnakeSession *self, SnakeLayer layer, SnakeMatch *match);

/* Another game for a layer. The caller owns it. */
SnakeMatch *snake_session_new_match (SnakeSession *self, SnakeLayer layer);

void snake_session_follow_setting (SnakeSession *self, GParamSpec *pspec);

/* After a step of @match, forgets the game that was given up if it is too late for Undo. */
void snake_session_expire_undo (SnakeSession *self, SnakeMatch *match);

static inline const SnakeMode *
snake_match_get_mode (SnakeMatch *match)
{
  return snake_mode_find_or_classic (snake_match_get_record (match)->info.mode);
}
