#pragma once

#include "ai/forage.h"
#include "ai/rehearsal.h"

/* Plays against other snakes. At each step it rehearses a few variations of its plan and keeps the
 * best, so that the search for a good plan is spread over the steps. */
typedef struct {
  SnakeRehearsal rehearsal;
  SnakePlan plan;
} SnakeSchemer;

void snake_schemer_init (SnakeSchemer *schemer, const SnakeGame *game, int seat);
void snake_schemer_clear (SnakeSchemer *schemer);

/* @forager, of the same seat, vets the moves and takes over when scheming leads nowhere. */
SnakeDirection
snake_schemer_choose (SnakeSchemer *schemer, SnakeForager *forager, const SnakeGame *game);
