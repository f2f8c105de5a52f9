#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

/* A head that jumps here must not come out facing an obstacle, so open ground comes first. */
static int
pick_open_cell (const SnakeBoard *board, SnakeRandom *random)
{
  int cell = snake_board_pick_free (board, random);

  for (int i = 0; i < SNAKE_PLACEMENT_TRIES && !snake_placement_is_open (board, cell); i++)
    cell = snake_board_pick_free (board, random);
  return cell;
}

const SnakeTwistRule snake_portals_rule = { .pairs_food = TRUE, .pick_food_cell = pick_open_cell };
