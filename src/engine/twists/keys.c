/* A lock and its key have the number of their serving for a tag, which decides their shape. */
#include "engine/changes.h"
#include "engine/food.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

#define N_PAIRS 3

/* With no safe place for a lock, the food lies in the open. */
static gboolean
lock_up (SnakeGame *game, int serving, SnakeRandom *random)
{
  int lock = snake_placement_pick_for_hazard (game, random);
  int key = SNAKE_NO_CELL;

  if (lock == SNAKE_NO_CELL)
    return FALSE;

  snake_game_place (game, lock, SNAKE_CELL_LOCK, serving);
  key = snake_food_pick_cell (game, random);
  snake_game_place (game, key, SNAKE_CELL_KEY, serving);
  game->items.boxes[serving] = (SnakeBox){ lock, key };
  return TRUE;
}

static int
unlock (SnakeGame *game, int seat, int key)
{
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++)
    if (game->items.boxes[serving].opener == key)
      snake_food_unbox (game, serving, game->items.boxes[serving].cell, seat);
  return 0;
}

const SnakeTwistRule snake_keys_rule = {
  .servings = N_PAIRS,
  .box_food = lock_up,
  .item = SNAKE_CELL_KEY,
  .eat_item = unlock,
};
