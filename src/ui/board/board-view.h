#pragma once

#include <gtk/gtk.h>

#include "session/model.h"

/* Shows the match of its "model", a property that is set once. It only watches: the match keeps
 * its own time. */
#define SNAKE_TYPE_BOARD_VIEW (snake_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SnakeBoardView, snake_board_view, SNAKE, BOARD_VIEW, GtkDrawingArea)

/* Floats @text up from a snake's head. */
void snake_board_view_add_popup (SnakeBoardView *self, int seat, const char *text, gboolean grand);

/* How much wider and taller the view would have to be to show cells at the chosen size. */
void snake_board_view_get_shortfall (SnakeBoardView *self, int *width, int *height);
