#pragma once

#include "ai/bots/forager.h"

/* Plays alone on a level. A shortest way never comes back to a cell, so it cannot turn round in a
 * room or wait for a tail to clear a door. So this tries detours, and keeps to one that works. */
typedef struct SnakeExplorer SnakeExplorer;

/* The @forager must outlive it, and takes over when there is no plan to be had. */
SnakeExplorer *snake_explorer_new (const SnakeGame *game, SnakeForager *forager);
void snake_explorer_free (SnakeExplorer *explorer);

/* Call this once before every step. */
SnakeDirection snake_explorer_choose (SnakeExplorer *explorer, const SnakeGame *game);
