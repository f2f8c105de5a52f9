#pragma once

#include "ai/search/flood.h"

/* Goes for the nearest food when it can get clear afterwards, and otherwise plays for room. */
typedef struct {
  int seat;
  SnakeFlood *flood;
  SnakeFoodDistances to_food;
  SnakeRoute route;
  SnakeRandom random;
} SnakeForager;

/* @sight is the number of cells that one search may look at. */
void snake_forager_init (
    SnakeForager *forager, const SnakeGame *game, int seat, int sight, guint64 seed);
void snake_forager_clear (SnakeForager *forager);

SnakeDirection snake_forager_choose (SnakeForager *forager, const SnakeGame *game);

/* Whether the move is open, uncontested and leaves a way out. */
gboolean
snake_forager_is_safe (SnakeForager *forager, const SnakeGame *game, SnakeDirection direction);
