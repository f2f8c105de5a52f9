#pragma once

#include "engine/board.h"
#include "formats/problem.h"

/* Adds what is wrong with the picture of @level, which has a start. Sets up @board, which must be
 * zeroed, unless the portals or the start forbid it. The caller clears it either way. */
void snake_level_list_faults (const SnakeLevel *level, SnakeBoard *board, GPtrArray *problems);

/* The brief of the first of those faults, or NULL. Sets @cell to where. The caller frees the text.
 * Whether there is room to play in is not asked: see snake_level_find_problems(). */
char *snake_level_find_fault (const SnakeLevel *level, int *cell);
