#pragma once

#include "engine/game.h"

/* What a level places by hand. All of it lies there from the start, and nothing is served at
 * random until the last of it is gone. */

/* Fails if a thing's cell is taken, or is one where nothing may lie. */
gboolean snake_things_lay_out (SnakeGame *game, const SnakeLevel *level);

/* Appends the @cells of the things that a snake cannot get to and away from, even by opening every
 * lock whose key it can get. @board is that of @level, with nothing on it. */
void snake_things_list_stranded (const SnakeLevel *level, const SnakeBoard *board, GArray *cells);

/* For the key or the lock at @cell, the cell of the other; otherwise SNAKE_NO_CELL. */
int snake_things_find_match (const SnakeLevel *level, int cell);
