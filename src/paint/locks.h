#pragma once

#include "paint/frame.h"

/* Locks and keys, each in the cell around the origin. Each @pair has a shape and a colour. */

SnakeColor snake_get_pair_color (const SnakeFrame *frame, int pair);
void snake_add_pair_shape (cairo_t *cr, int pair, SnakePoint center, double radius);
void snake_paint_lock (cairo_t *cr, const SnakeFrame *frame, int pair);
void snake_paint_key (cairo_t *cr, const SnakeFrame *frame, int pair);
