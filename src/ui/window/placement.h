#pragma once

#include "ui/board/board-view.h"

/* Finds where a card or a toast hides least of the game. */

/* The parts of @view that should stay in sight, for the caller to free. */
GArray *snake_placement_survey (SnakeBoardView *view, const SnakeGame *game);

/* Adds something that must not be covered, such as a card. */
void snake_placement_reserve (GArray *survey, const GdkRectangle *area);

/* Sets the x and y of @area, within @view. The bottom and the top of the middle are liked best. */
void snake_placement_find (GArray *survey, GtkWidget *view, GdkRectangle *area);
