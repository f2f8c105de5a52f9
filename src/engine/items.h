#pragma once

#include "engine/cell.h"
#include "engine/random.h"

#define SNAKE_MAX_SERVINGS 5
#define SNAKE_MAX_FOODS 24
#define SNAKE_MAX_LURES (SNAKE_MAX_FOODS + SNAKE_MAX_SERVINGS)
#define SNAKE_MAX_POISONS 12

/* Food that has to be got out of something first. */
typedef struct {
  int cell;   /* of the lock or the crate; SNAKE_NO_CELL if this serving is not in one */
  int opener; /* of its key or its mark */
} SnakeBox;

#define SNAKE_NO_BOX ((SnakeBox){ SNAKE_NO_CELL, SNAKE_NO_CELL })

/* What appears on the board during play, listed so that nobody has to search for it. A serving is
 * one of the foods that the rules keep on the board; it may come as a pair, or in a box. */
typedef struct {
  guint64 seed;
  SnakeRandom random; /* for all but food, which has a stream for each serving */
  int n_served;
  int n_eaten;
  int foods[SNAKE_MAX_FOODS];
  int n_foods;
  SnakeBox boxes[SNAKE_MAX_SERVINGS];
  gboolean wants_serving; /* something was withdrawn in this step */
  gboolean are_placed;    /* the food and the boxes are still those that the level placed */
  int poisons[SNAKE_MAX_POISONS];
  int n_poisons;
  int bonus; /* the cell of the star in Rush, or SNAKE_NO_CELL */
  int bonus_steps_left;
  int bonus_steps;
} SnakeItems;

/* Whether there is food to be had, in the open or in a box. */
static inline gboolean
snake_items_have_food (const SnakeItems *items)
{
  gboolean has_food = items->n_foods > 0;

  for (int serving = 0; serving < SNAKE_MAX_SERVINGS && !has_food; serving++)
    has_food = items->boxes[serving].cell != SNAKE_NO_CELL;
  return has_food;
}

/* Fills @lures with the cells that a snake makes for: foods, keys and marks. Returns how many. */
static inline int
snake_items_list_lures (const SnakeItems *items, int lures[SNAKE_MAX_LURES])
{
  int n_lures = items->n_foods;

  memcpy (lures, items->foods, n_lures * sizeof *lures);
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++)
    if (items->boxes[serving].cell != SNAKE_NO_CELL)
      lures[n_lures++] = items->boxes[serving].opener;
  return n_lures;
}
