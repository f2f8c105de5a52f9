#pragma once

#include "paint/tube.h"

/* Around the board of a picture, for its border. */
#define SNAKE_PICTURE_MARGIN 2

/* For each snake: head, tail, the cell that it left, and lumps. Then the bonus. */
#define SNAKE_MAX_LIVE_CELLS                                                                       \
  (SNAKE_MAX_SEATS * (2 + SNAKE_TAPER_SEGMENTS + 4 * SNAKE_MAX_LUMPS) + SNAKE_MAX_HIDDEN_CELLS + 1)

/* The cells whose look depends on the frame's progress, poses or hidden cells. Any other cell
 * looks the same until the board reports a change to it. Returns how many distinct cells were
 * stored; those of a snake come in order from its head. */
int snake_list_live_cells (const SnakeFrame *frame, int cells[SNAKE_MAX_LIVE_CELLS]);

/* The cells whose look may change when a wall comes or goes at @cell. Returns how many. */
int snake_list_dependent_cells (const SnakeBoard *board, int cell, int cells[SNAKE_N_DIRECTIONS]);

void snake_clip_to_cells (cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells);

/* Draws what is in @cells but heads and movers, and nothing outside them if the caller clips to any
 * live ones. The board's top left corner is the origin. */
void snake_paint_cells (
    cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells, gboolean snakes_only);

/* Cells with equal keys look the same, wherever they are; an empty key means that they show
 * nothing. Returns NULL for a look that is not worth keeping. The caller owns the key. */
GBytes *snake_get_cells_key (const SnakeFrame *frame, const int *cells, int n_cells);

/* Draws the movers where they belong, over the cells. */
void snake_paint_placed_movers (cairo_t *cr, const SnakeFrame *frame);

/* The same for a head, and any face on its tail. */
void snake_paint_placed_head (cairo_t *cr, const SnakeFrame *frame, int seat);

/* A whole board at rest, as large as fits in the middle of @width by @height. Unlike the rest,
 * this takes GTK's pixels, of @scale device pixels each. */
void snake_paint_picture (
    cairo_t *cr, const SnakeGame *game, const SnakeLook *look, int width, int height, int scale);
