#pragma once

#include "paint/frame.h"

/* All that is on the board but snakes and walls. Lengths are in cells. */

/* Food, poison, the bonus or a portal, at @size times its full size. */
void snake_paint_item (cairo_t *cr, const SnakeFrame *frame, int cell, SnakeCell item, double size);

/* The mouth of a jump, on the @side of a cell. */
void snake_paint_jump (cairo_t *cr, const SnakeFrame *frame, int cell, SnakeDirection side);

/* Marks the cell that a snake ran into or, given a @side, the edge of the board beyond it. */
void snake_paint_crash (cairo_t *cr, const SnakeFrame *frame, int cell, SnakeDirection side);
