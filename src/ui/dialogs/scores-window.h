#pragma once

#include <adwaita.h>

#include "session/model.h"

/* The score tables, an overview and the achievements. */
#define SNAKE_TYPE_SCORES_WINDOW (snake_scores_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoresWindow, snake_scores_window, SNAKE, SCORES_WINDOW, AdwWindow)

/* Open at the table of the game on the board. */
GtkWindow *snake_scores_window_new (SnakeModel *model);

/* Open at the table @category, a name from storage/score-category.h that this version knows. It may
 * be presented on top of another dialog, which Race and Watch then close too. */
GtkWindow *snake_scores_window_new_for_category (SnakeModel *model, const char *category);

GtkWindow *snake_scores_window_new_for_achievements (SnakeModel *model);
