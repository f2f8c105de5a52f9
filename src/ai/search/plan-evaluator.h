#pragma once

#include "ai/search/food-distances.h"
#include "ai/search/territory.h"

/* Plays a plan out as far as the next meal, against rivals that run for the food. */
typedef struct {
  int seat;
  SnakeTrialBoard trial;
  SnakeFoodDistances to_food;
  SnakeTerritory territory;
  double openings[SNAKE_N_DIRECTIONS]; /* what each first move adds to a plan's worth */
} SnakePlanEvaluator;

/* Some moves, then a detour, and from there the shortest way to food. */
typedef struct {
  SnakeDirection moves[SNAKE_TRIAL_MAX_STEPS];
  int n_moves;
  int waypoint;
  int detour_steps; /* the detour ends after this many, or at the waypoint */
} SnakePlan;

#define SNAKE_WORTHLESS (-1000.0)

void snake_plan_evaluator_init (SnakePlanEvaluator *evaluator, const SnakeGame *game, int seat);
void snake_plan_evaluator_clear (SnakePlanEvaluator *evaluator);

/* Sets the position to start from. A plan may open only with the moves that are @allowed. */
void snake_plan_evaluator_prepare (SnakePlanEvaluator *evaluator,
                                   const SnakeGame *game,
                                   const gboolean allowed[SNAKE_N_DIRECTIONS]);

/* Spells @plan out as moves alone, and returns its worth in meals. A worth of @to_beat or less is
 * only an upper bound. */
double snake_plan_evaluator_rate (SnakePlanEvaluator *evaluator, SnakePlan *plan, double to_beat);
