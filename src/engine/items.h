#pragma once

#include "engine/board.h"

#define SNAKE_FEAST_FOODS 5
#define SNAKE_MAX_FOODS (2 * SNAKE_FEAST_FOODS)
#define SNAKE_MAX_POISONS 12

/* What appears on the board during play: food, poison, the bonus and bricks. */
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

/* The moment at which items are placed. */
typedef struct {
  SnakeBoard *board;
  const SnakeRules *rules;
  int step;
  int head; /* of the first snake, which nothing harmful may appear close to */
} SnakeScene;

void snake_items_init (SnakeItems *items, guint64 seed, const SnakeScene *scene);

/* Where a head that moves onto the food at @cell comes out: at its partner, if it has one. */
int snake_items_find_exit (const SnakeItems *items, const SnakeBoard *board, int cell);

/* Takes the item at @cell off the board, with its partner. */
void snake_items_take (SnakeItems *items, SnakeBoard *board, int cell);

/* Follows a step in which food was taken. */
void snake_items_restock (SnakeItems *items, const SnakeScene *scene);

/* Counts the bonus down by one step. */
void snake_items_age (SnakeItems *items, SnakeBoard *board);
int snake_items_bonus_points (const SnakeItems *items);
