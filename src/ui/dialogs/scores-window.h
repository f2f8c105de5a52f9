#pragma once

#include "ui/window/window.h"

#define SNAKE_TYPE_SCORES_WINDOW (snake_scores_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoresWindow, snake_scores_window, SNAKE, SCORES_WINDOW, AdwWindow)

/* Opens on the table of the game that is on the board. */
GtkWindow *snake_scores_window_new (SnakeWindow *window);
