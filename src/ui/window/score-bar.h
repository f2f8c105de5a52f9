#pragma once

#include <adwaita.h>

#include "session/session.h"

/* The figures above the board. */
#define SNAKE_TYPE_SCORE_BAR (snake_score_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreBar, snake_score_bar, SNAKE, SCORE_BAR, AdwBin)

void snake_score_bar_update (SnakeScoreBar *self, SnakeSession *session);
