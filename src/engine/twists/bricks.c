#include "engine/changes.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

static void
lay_brick (SnakeGame *game)
{
  for (int i = 0; i < SNAKE_PLACEMENT_TRIES && game->board.n_free > 0; i++) {
    int cell = snake_board_pick_free (&game->board, &game->items.random);

    if (snake_placement_suits_hazard (game, cell)) {
      snake_game_place (game, cell, SNAKE_CELL_WALL, 0);
      return;
    }
  }
}

const SnakeTwistRule snake_bricks_rule = { .after_serving = lay_brick };
