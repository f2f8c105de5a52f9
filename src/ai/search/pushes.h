#pragma once

#include "engine/game.h"

/* Whether to push the crate at @cell in this @direction. */
gboolean snake_push_is_useful (const SnakeGame *game, int cell, SnakeDirection direction);
