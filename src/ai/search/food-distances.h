#pragma once

#include "engine/game.h"

#define SNAKE_FOOD_UNREACHABLE G_MAXUINT16

/* How far every cell is from the nearest food. */
typedef struct {
  guint16 *steps; /* SNAKE_FOOD_UNREACHABLE where there is no way */
  int *queue;
  guint64 layout; /* a hash of all that the distances depend on */
} SnakeFoodDistances;

typedef enum {
  SNAKE_FOOD_PATH_THROUGH_SNAKES, /* costs nothing until the food moves */
  SNAKE_FOOD_PATH_ROUND_SNAKES,
} SnakeFoodPath;

void snake_food_distances_init (SnakeFoodDistances *to_food, const SnakeBoard *board);
void snake_food_distances_clear (SnakeFoodDistances *to_food);

void
snake_food_distances_update (SnakeFoodDistances *to_food, const SnakeGame *game, SnakeFoodPath way);
