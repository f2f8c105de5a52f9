#pragma once

#include "engine/board.h"

/* No unbroken snake covers more of the fertile cells of the empty @board than this. If that is for
 * the rooms that branch off, appends the cells that are their only @doors. */
int snake_board_bound_length (const SnakeBoard *board, GArray *doors);
