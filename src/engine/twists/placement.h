#pragma once

#include "engine/game.h"

/* Where a twist may fairly put something. */

#define SNAKE_PLACEMENT_TRIES 32

/* Whether @cell and the eight around it are free. An obstacle there cannot close a passage or make
 * a blind alley. */
gboolean snake_placement_is_open (const SnakeBoard *board, int cell);

/* Whether @cell is close to a head, or in the line that one is moving along. */
gboolean snake_placement_is_in_the_way (const SnakeGame *game, int cell);

/* Whether it is open and in nobody's way. */
gboolean snake_placement_suits_hazard (const SnakeGame *game, int cell);

/* Such a cell, or SNAKE_NO_CELL if none was found. */
int snake_placement_pick_for_hazard (const SnakeGame *game, SnakeRandom *random);
