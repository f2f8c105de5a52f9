#pragma once

#include "engine/game.h"

/* Puts the snakes and the first items on the board of a new game. Returns FALSE if they have no
 * room. @level may be NULL. */
gboolean snake_game_populate (SnakeGame *game, const SnakeLevel *level, guint64 seed);
