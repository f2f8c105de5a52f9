#pragma once

#include "engine/level.h"

/* What is wrong with the picture of @level, which has a start, in the player's language; or NULL.
 * Sets @cell to where. The caller frees the text. */
char *snake_level_find_fault (const SnakeLevel *level, int *cell);
