#pragma once

#include "ai/forage.h"

/* Forages like a beginner: slow to notice new food, and often late to turn. */
SnakeDirection snake_dawdle (SnakeForager *forager, const SnakeGame *game);
