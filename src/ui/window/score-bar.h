#pragma once

#include "ui/window/panel.h"

/* A lone snake's score, and the best to beat. */
#define SNAKE_TYPE_SCORE_BAR (snake_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreBar, snake_score_bar, SNAKE, SCORE_BAR, SnakePanel)
