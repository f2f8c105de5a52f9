#pragma once

#include "engine/level.h"

#define SNAKE_N_LEVELS 30

/* A built-in level, numbered from 1. */
SnakeLevel *snake_levels_load (int number);
