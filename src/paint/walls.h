#pragma once

#include "paint/frame.h"

/* Draws the walls among @cells. Walls join up, so the look of one depends on the four cells beside
 * it. Lengths are in cells. */
void snake_paint_walls (cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells);
