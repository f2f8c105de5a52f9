#pragma once

#include "engine/level.h"

/* A walled, empty level to start from. The caller owns it. */
SnakeLevel *snake_level_new_blank (void);
