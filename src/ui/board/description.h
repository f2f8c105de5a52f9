#pragma once

#include "session/match.h"

/* Where the player's head is, what blocks it and where the nearest food is, for a screen reader. */
char *snake_describe_board (SnakeMatch *match);
