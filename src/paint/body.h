#pragma once

#include "paint/figure.h"

/* Draws the part of one snake's body that lies in @cells. Lengths are in cells. A gliding end
 * spills over, so the caller clips to the cells of a live end. The head is drawn apart. */
void
snake_paint_body (cairo_t *cr, const SnakeFrame *frame, int seat, const int *cells, int n_cells);

/* Appends ints that tell all about what that would draw, wherever on the board it is. Returns FALSE
 * if the picture is not likely to come again. */
gboolean
snake_add_body_key (GArray *key, const SnakeFrame *frame, int seat, const int *cells, int n_cells);

/* Draws as much as its pose asks for of a body that has left the board. */
void snake_paint_remains (cairo_t *cr, const SnakeFrame *frame, int seat);

/* A seat's colour and mark, in a cell around the origin. */
void snake_paint_badge (cairo_t *cr, const SnakeLook *look, int seat);
