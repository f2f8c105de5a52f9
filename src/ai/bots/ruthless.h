#pragma once

#include "ai/bots/forager.h"
#include "ai/search/plan-evaluator.h"

/* Plays against other snakes. At each step it tries out a few variations of its plan and keeps the
 * best, so that the search for a good plan is spread over the steps. */
typedef struct {
  SnakePlanEvaluator evaluator;
  SnakePlan plan;
} SnakeRuthlessBot;

void snake_ruthless_bot_init (SnakeRuthlessBot *ruthless, const SnakeGame *game, int seat);
void snake_ruthless_bot_clear (SnakeRuthlessBot *ruthless);

/* A plan needs rivals, and food that lies still in the open. */
gboolean snake_ruthless_bot_can_plan (const SnakeGame *game);

/* @forager, of the same seat, vets the moves and takes over when no plan is any good. */
SnakeDirection snake_ruthless_bot_choose (SnakeRuthlessBot *ruthless,
                                          SnakeForager *forager,
                                          const SnakeGame *game);
