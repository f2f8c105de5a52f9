#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

/* A head that jumps here must not come out facing an obstacle, so open ground comes first. */
static gboolean
is_open_ground (const SnakeGame *game, int cell)
{
  return snake_placement_is_open (&game->board, cell);
}

const SnakeTwistRule snake_portals_rule = { .pairs_food = TRUE, .suits_food = is_open_ground };
