#pragma once

#include "engine/game.h"

/* A Versus board on which moves are cheap to try and to take back. Nothing grows on it, so it
 * holds only as far as the next meal. */

#define SNAKE_TRIAL_MAX_STEPS 40

typedef struct {
  int head; /* SNAKE_NO_CELL for a snake that is out */
  int length;
} SnakeTrialSnake;

typedef struct {
  int cell;
  int free_at;
} SnakeTrialChange;

typedef struct {
  const SnakeGame *game;
  int *free_at; /* the first step that may enter each cell; SNAKE_NO_CELL is an index too */
  SnakeTrialSnake snakes[SNAKE_MAX_SEATS];
  int step; /* counted from the game's */
  SnakeTrialChange undo[SNAKE_MAX_SEATS * SNAKE_TRIAL_MAX_STEPS];
  int n_changes;
} SnakeTrialBoard;

void snake_trial_board_init (SnakeTrialBoard *trial, const SnakeBoard *board);
void snake_trial_board_clear (SnakeTrialBoard *trial);

void snake_trial_board_copy (SnakeTrialBoard *trial, const SnakeGame *game);

/* Goes back to the position that was copied. */
void snake_trial_board_rewind (SnakeTrialBoard *trial);

/* Moves each head to its target. A snake whose target is SNAKE_NO_CELL is out. */
void snake_trial_board_step (SnakeTrialBoard *trial, const int *targets);

/* Whether the next step may enter @cell. */
static inline gboolean
snake_trial_board_is_open (const SnakeTrialBoard *trial, int cell)
{
  return trial->free_at[cell] <= trial->step + 1;
}
