#pragma once

#include "paint/frame.h"

/* Every ground repeats after this many cells. */
#define SNAKE_GROUND_PERIOD 6

/* The caller owns the result. */
cairo_pattern_t *snake_ground_pattern_new (const SnakeFrame *frame);

/* The empty board, with its top left cell at the origin and a border of @margin around it. */
void
snake_paint_ground (cairo_t *cr, const SnakeFrame *frame, cairo_pattern_t *pattern, int margin);
