#pragma once

#include "engine/record.h"

/* What the achievements measure in a game. Each function returns how far the game is now, and
 * takes the same time on any board. */

/* As much of a lone snake's game as a stored score tells. */
typedef struct {
  const SnakeRules *rules;
  int score;
  int length;
  int eaten;
} SnakeSummary;

typedef int SnakeSummaryMeasure (const SnakeSummary *summary);

SnakeSummaryMeasure snake_measure_bites;
SnakeSummaryMeasure snake_measure_length;
SnakeSummaryMeasure snake_measure_full_board;
SnakeSummaryMeasure snake_measure_twist_tasted; /* the twist's bit */

/* A game just after a step, whose events it has. */
typedef struct {
  const SnakeRecord *record;
  const SnakeGame *game;
  const SnakeRecord *own_ghost; /* NULL unless this is a race against one of the player's scores */
  gboolean was_close_call;      /* a person turned away while the step waited for that */
} SnakeStep;

#define SNAKE_BITES_TIMED 5

/* What one measure remembers from step to step. Starts zeroed. */
typedef struct {
  int count;
  int bits;
  int bites_before;                  /* those that came before the present run */
  int bite_steps[SNAKE_BITES_TIMED]; /* a ring */
  int sieges[SNAKE_MAX_SEATS];
} SnakeMemory;

typedef int SnakeStepMeasure (const SnakeStep *step, SnakeMemory *memory);

SnakeStepMeasure snake_measure_close_call;
SnakeStepMeasure snake_measure_corners;
SnakeStepMeasure snake_measure_tail_chase;
SnakeStepMeasure snake_measure_bites_without_left_turn;
SnakeStepMeasure snake_measure_bites_without_detour;
SnakeStepMeasure snake_measure_ghost_beaten;

SnakeStepMeasure snake_measure_edges_crossed;
SnakeStepMeasure snake_measure_quick_bites;
SnakeStepMeasure snake_measure_bites_without_poison;
SnakeStepMeasure snake_measure_stars_caught;
SnakeStepMeasure snake_measure_bites_without_bump;
SnakeStepMeasure snake_measure_swaps;
SnakeStepMeasure snake_measure_bites_of_image;
SnakeStepMeasure snake_measure_statues;
SnakeStepMeasure snake_measure_open_locks;
SnakeStepMeasure snake_measure_crates_delivered;

SnakeStepMeasure snake_measure_trap;
SnakeStepMeasure snake_measure_rounds_won;
SnakeStepMeasure snake_measure_bites_of_each;
