#include "engine/changes.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

static void
lay_brick (SnakeGame *game)
{
  int cell = snake_placement_pick_for_hazard (game, &game->items.random);

  if (cell == SNAKE_NO_CELL)
    return;
  snake_game_place (game, cell, SNAKE_CELL_WALL, 0);
  if (game->twists.has_image)
    snake_game_place (game, snake_game_get_image (game, cell), SNAKE_CELL_WALL, 0);
}

const SnakeTwistRule snake_bricks_rule = { .after_serving = lay_brick };
