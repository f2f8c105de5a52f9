#pragma once

#include "engine/record.h"

#define SNAKE_N_LEVELS 60

/* A built-in level, numbered from 1. The caller owns it. */
SnakeLevel *snake_levels_load (int number);

/* Its name, in the player's language; NULL if there is no such level. The text is static. */
const char *snake_levels_get_name (int number);

/* The number of the built-in level that the player has cleared in @game, unaided; or 0. */
int snake_levels_get_cleared (const SnakeRecord *record, const SnakeGame *game);

/* The level that the player goes on to after @game, or 0. A race leads nowhere. */
int snake_levels_get_next (const SnakeRecord *record, const SnakeGame *game);

/* Such as "6 bites to win", in the player's language. The caller frees it. */
char *snake_describe_quota (int quota);
