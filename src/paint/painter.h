#pragma once

#include "paint/snakes.h"

#define SNAKE_MAX_LIVE_CELLS                                                                       \
  (SNAKE_MAX_SEATS * (SNAKE_LIVE_HEAD_SEGMENTS + SNAKE_LIVE_TAIL_SEGMENTS + 1) + SNAKE_MAX_FOODS + \
   SNAKE_MAX_POISONS + 1)

/* The cells whose look depends on the frame's progress and aims. Any other cell looks the same
 * until the board reports a change to it. Returns how many distinct cells were stored; those of a
 * snake come in order from its head. */
int snake_list_live_cells (const SnakeGame *game, int cells[SNAKE_MAX_LIVE_CELLS]);

/* The cells whose look may change when a wall comes or goes at @cell. Returns how many. */
int snake_list_dependent_cells (const SnakeBoard *board, int cell, int cells[SNAKE_N_DIRECTIONS]);

void snake_clip_to_cells (cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells);

/* Draws what is in @cells, and nothing outside them if the caller clips to any live ones. The
 * board's top left corner is the origin. */
void snake_paint_cells (
    cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells, gboolean snakes_only);

/* A whole board at rest, as large as fits in the middle of @width by @height. Unlike the rest,
 * this takes GTK's pixels, of @scale device pixels each. */
void snake_paint_picture (
    cairo_t *cr, const SnakeGame *game, const SnakeTheme *theme, int width, int height, int scale);
