#pragma once

#include "paint/frame.h"

/* The empty board, with its top left cell at the origin and a border of @margin around it. */
void snake_paint_ground (cairo_t *cr, const SnakeFrame *frame, int margin);

/* Makes the ground's pattern the source. That is all there is to it away from the edges. */
void snake_set_ground_source (cairo_t *cr, const SnakeFrame *frame);
