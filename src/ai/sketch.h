#pragma once

#include "engine/game.h"

/* A Versus board on which moves are cheap to try and to take back. Nothing grows on it, so it
 * holds only as far as the next meal. */

#define SNAKE_SKETCH_MAX_STEPS 40

typedef struct {
  int head; /* SNAKE_NO_CELL for a snake that is out */
  int length;
} SnakeFigure;

typedef struct {
  int cell;
  int free_at;
} SnakeStroke;

typedef struct {
  const SnakeGame *game;
  int *free_at; /* the first step that may enter each cell; SNAKE_NO_CELL is an index too */
  SnakeFigure figures[SNAKE_MAX_SEATS];
  int step; /* counted from the game's */
  SnakeStroke undo[SNAKE_MAX_SEATS * SNAKE_SKETCH_MAX_STEPS];
  int n_strokes;
} SnakeSketch;

void snake_sketch_init (SnakeSketch *sketch, const SnakeBoard *board);
void snake_sketch_clear (SnakeSketch *sketch);

void snake_sketch_copy (SnakeSketch *sketch, const SnakeGame *game);

/* Goes back to the position that was copied. */
void snake_sketch_rewind (SnakeSketch *sketch);

/* Moves each head to its target. A snake whose target is SNAKE_NO_CELL is out. */
void snake_sketch_step (SnakeSketch *sketch, const int *targets);

/* Whether the next step may enter @cell. */
static inline gboolean
snake_sketch_is_open (const SnakeSketch *sketch, int cell)
{
  return sketch->free_at[cell] <= sketch->step + 1;
}

/* As if the board were empty and closed. */
static inline int
snake_sketch_distance (const SnakeSketch *sketch, int from, int to)
{
  int columns = sketch->game->board.columns;

  return ABS (from % columns - to % columns) + ABS (from / columns - to / columns);
}
