#pragma once

#include "paint/figure.h"

/* Draws these segments of a body that is a row of squares or beads. */
void snake_paint_blocks (cairo_t *cr,
                         const SnakeFigure *figure,
                         const SnakeSegment *segments,
                         int n_segments);

/* One square or bead at @size times its full size, less an @inset all round. */
void snake_add_block (
    cairo_t *cr, const SnakeFrame *frame, SnakePoint center, double size, double inset);

/* The width of a block's outline, where it has one. */
double snake_get_block_outline (const SnakeFrame *frame);
