#pragma once

#include <adwaita.h>

#include "session/match.h"

/* The controls below the board while there is something to watch. */
#define SNAKE_TYPE_REPLAY_BAR (snake_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeReplayBar, snake_replay_bar, SNAKE, REPLAY_BAR, AdwBin)

/* Follows @match, and hides unless it is one to watch. */
void snake_replay_bar_set_match (SnakeReplayBar *self, SnakeMatch *match);
