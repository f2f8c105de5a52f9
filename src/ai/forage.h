#pragma once

#include "ai/flood.h"

/* Goes for the nearest food when it can get clear afterwards, and otherwise plays for room. */
typedef struct {
  int seat;
  SnakeFlood *flood;
  SnakeRoute route;
  SnakeRandom random;
  int eaten;
  int fed_at; /* the step of the latest meal */
} SnakeForager;

void snake_forager_init (SnakeForager *forager, const SnakeGame *game, int seat, guint64 seed);
void snake_forager_clear (SnakeForager *forager);

SnakeDirection snake_forager_choose (SnakeForager *forager, const SnakeGame *game);
