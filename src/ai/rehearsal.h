#pragma once

#include "ai/scent.h"
#include "ai/territory.h"

/* Plays a plan out as far as the next meal, against rivals that run for the food. */
typedef struct {
  int seat;
  SnakeSketch sketch;
  SnakeScent scent;
  SnakeTerritory territory;
  double openings[SNAKE_N_DIRECTIONS]; /* what each first move adds to a plan's worth */
} SnakeRehearsal;

/* Some moves, then a detour, and from there the shortest way to food. */
typedef struct {
  SnakeDirection moves[SNAKE_SKETCH_MAX_STEPS];
  int n_moves;
  int waypoint;
  int detour_steps; /* the detour ends after this many, or at the waypoint */
} SnakePlan;

#define SNAKE_WORTHLESS (-1000.0)

void snake_rehearsal_init (SnakeRehearsal *rehearsal, const SnakeGame *game, int seat);
void snake_rehearsal_clear (SnakeRehearsal *rehearsal);

/* Sets the position to start from. A plan may open only with the moves that are @allowed. */
void snake_rehearsal_prepare (SnakeRehearsal *rehearsal,
                              const SnakeGame *game,
                              const gboolean allowed[SNAKE_N_DIRECTIONS]);

/* Spells @plan out as moves alone, and returns its worth in meals. A worth of @to_beat or less is
 * only an upper bound. */
double snake_rehearsal_rate (SnakeRehearsal *rehearsal, SnakePlan *plan, double to_beat);
