#pragma once

#include "engine/game.h"

/* What a level places by hand. All of it lies there from the start, and nothing is served at
 * random until the last of it is gone. */

/* Fails if a thing's cell is taken, or is one where nothing may lie. */
gboolean snake_things_lay_out (SnakeGame *game, const SnakeLevel *level);

/* The first thing that a snake cannot get to and away from, even by opening every lock whose key it
 * can get; or SNAKE_NO_CELL. */
int snake_things_find_stranded (const SnakeLevel *level);
