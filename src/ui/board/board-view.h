#pragma once

#include <gtk/gtk.h>

#include "session/model.h"

/* Shows a match, with its effects. It only watches: the match keeps its own time.
 *
 * Properties:
 *   model      whose match it shows; set once
 *   in-finale  whether a crash or a celebration is playing, which nothing should cover yet
 */
#define SNAKE_TYPE_BOARD_VIEW (snake_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SnakeBoardView, snake_board_view, SNAKE, BOARD_VIEW, GtkDrawingArea)

/* Floats @text up beside a snake's head. */
void snake_board_view_add_popup (SnakeBoardView *self, int seat, const char *text, gboolean grand);

/* For a success that the game itself knows nothing of, such as a new best. */
void snake_board_view_celebrate (SnakeBoardView *self, int seat);

/* Where a cell is, in the view's coordinates. */
GdkRectangle snake_board_view_get_cell_bounds (SnakeBoardView *self, int cell);

/* How much wider and taller the view would have to be to show cells at the chosen size. */
void snake_board_view_get_shortfall (SnakeBoardView *self, int *width, int *height);
