#pragma once

#include "engine/level.h"
#include "formats/problem.h"

/* Everything here takes a level that has a start, a legal size and known tiles, but may be anything
 * else, as a draft is. It may be called from any thread. */

/* The SnakeProblems of @level: its faults or, if it has none, its warnings. The caller owns the
 * array, which owns the problems. */
GPtrArray *snake_level_find_problems (const SnakeLevel *level);

/* Why so many snakes cannot play Versus on @level, in the player's language; or NULL if they can.
 * The text is static. */
const char *snake_level_find_versus_obstacle (const SnakeLevel *level, int seats);
