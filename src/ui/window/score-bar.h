#pragma once

#include "ui/window/panel.h"

/* What decides a lone snake's game, and the mark to beat. */
#define SNAKE_TYPE_SCORE_BAR (snake_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreBar, snake_score_bar, SNAKE, SCORE_BAR, SnakePanel)
