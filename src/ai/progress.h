#pragma once

#include "engine/game.h"

/* Tells when a lone snake has got nowhere. Starts zeroed, at any step of a game. */
typedef struct {
  int bites;
  int steps_since_bite;
} SnakeProgress;

/* Call this once for each step. Returns whether there has been no bite for so long that the snake
 * could have been all over the floor several times. */
gboolean snake_progress_has_stalled (SnakeProgress *progress, const SnakeGame *game);

/* The steps without a bite after which that is so. */
int snake_progress_get_limit (const SnakeGame *game);
