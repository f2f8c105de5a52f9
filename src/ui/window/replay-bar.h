#pragma once

#include "ui/window/panel.h"

/* The controls for a match that is only watched. */
#define SNAKE_TYPE_REPLAY_BAR (snake_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeReplayBar, snake_replay_bar, SNAKE, REPLAY_BAR, SnakePanel)
