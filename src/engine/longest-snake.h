#pragma once

#include "engine/board.h"

/* No unbroken snake covers more of the fertile cells of the empty @board than this. If the limit
 * comes of rooms with one way in, appends the cells of those ways to @doors. */
int snake_board_bound_length (const SnakeBoard *board, GArray *doors);
