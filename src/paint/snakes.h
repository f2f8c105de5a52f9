#pragma once

#include "paint/frame.h"

/* How many segments at each end change their look while a snake glides. */
#define SNAKE_LIVE_HEAD_SEGMENTS 2
#define SNAKE_LIVE_TAIL_SEGMENTS 3

/* The cell that the seat's tail left in the latest step, or SNAKE_NO_CELL. */
int snake_find_vacated_cell (const SnakeGame *game, int seat);

/* Draws the part of one snake that lies in @cells. Lengths are in cells. A gliding head or tail
 * spills over, so the caller clips to the cells of a live end. */
void
snake_paint_snake (cairo_t *cr, const SnakeFrame *frame, int seat, const int *cells, int n_cells);

/* A seat's colour and mark, in a cell around the origin. */
void snake_paint_badge (cairo_t *cr, const SnakeTheme *theme, int seat);
