#pragma once

#include "engine/game.h"

/* Where a twist may fairly put something. */

#define SNAKE_PLACEMENT_TRIES 32

/* Whether @cell and the eight around it are free. An obstacle there cannot close a passage or make
 * a blind alley. */
gboolean snake_placement_is_open (const SnakeBoard *board, int cell);

/* The same, and neither close to the head nor in the line that it is moving along. */
gboolean snake_placement_suits_hazard (const SnakeGame *game, int cell);
