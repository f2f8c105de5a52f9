#pragma once

#include "engine/game.h"

#define SNAKE_CRATE_STUCK G_MAXINT

/* The fewest pushes that bring a crate from @cell to a mark, if only walls are in the way; or
 * SNAKE_CRATE_STUCK. */
int snake_crates_count_pushes (const SnakeGame *game, int cell);

/* Whether a crate that is pushed toward @cell gives way. */
static inline gboolean
snake_crates_fit (const SnakeBoard *board, int cell)
{
  return snake_board_is_free (board, cell) || snake_board_kind (board, cell) == SNAKE_CELL_MARK;
}
