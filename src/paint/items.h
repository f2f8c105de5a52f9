#pragma once

#include "paint/frame.h"

/* All that is on the board but snakes and walls. Lengths are in cells. */

/* Whatever a cell holds but a body or a wall. At a @size of 1 it stays inside its cell. */
void snake_paint_item (
    cairo_t *cr, const SnakeFrame *frame, SnakePoint center, SnakeCell item, double size);

/* The main colour of anything that a cell can hold. */
SnakeColor snake_get_item_color (const SnakeFrame *frame, SnakeCell item);

/* The mouth of a jump, on the @side of the cell at @center. */
void
snake_paint_jump (cairo_t *cr, const SnakeFrame *frame, SnakePoint center, SnakeDirection side);

/* Marks the place where a snake hit something. */
void snake_paint_crash (cairo_t *cr, const SnakeFrame *frame, SnakePoint center, double size);
