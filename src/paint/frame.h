#pragma once

#include <math.h>

#include "engine/game.h"
#include "paint/shapes.h"

/* Below this many pixels a cell, outlines and curves would only blur it. */
#define SNAKE_DETAIL_PIXELS 6

/* One moment of a game, as it is to be drawn. */
typedef struct {
  const SnakeGame *game;
  const SnakeTheme *theme;
  double progress;                      /* of the latest step, from 0 to 1 */
  SnakeDirection aims[SNAKE_MAX_SEATS]; /* where the eyes look */
  int cell_size;                        /* in the units of the Cairo context */
  int scale;                            /* device pixels in one such unit */
} SnakeFrame;

static inline SnakePoint
snake_frame_center (const SnakeFrame *frame, int cell)
{
  int row = cell / frame->game->board.columns;

  return (SnakePoint){ cell % frame->game->board.columns + 0.5, row + 0.5 };
}

static inline gboolean
snake_frame_is_detailed (const SnakeFrame *frame)
{
  return frame->cell_size * frame->scale >= SNAKE_DETAIL_PIXELS;
}

/* Rounds a length in cells to whole pixels, at least one, for edges that stay crisp. */
static inline double
snake_frame_snap (const SnakeFrame *frame, double length)
{
  double pixels = frame->cell_size * frame->scale;

  return length > 0 && snake_frame_is_detailed (frame) ? MAX (1, round (length * pixels)) / pixels
                                                       : 0;
}
