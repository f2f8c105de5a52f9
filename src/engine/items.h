#pragma once

#include "engine/random.h"

#define SNAKE_MAX_SERVINGS 5
#define SNAKE_MAX_FOODS (2 * SNAKE_MAX_SERVINGS)
#define SNAKE_MAX_POISONS 12

/* What appears on the board during play, listed so that nobody has to search for it. */
typedef struct {
  guint64 seed;
  SnakeRandom random; /* for all but food, which has a stream for each serving */
  int n_served;
  int n_eaten;
  int foods[SNAKE_MAX_FOODS];
  int n_foods;
  int poisons[SNAKE_MAX_POISONS];
  int n_poisons;
  int bonus; /* its cell, or SNAKE_NO_CELL */
  int bonus_steps_left;
  int bonus_steps;
} SnakeItems;
