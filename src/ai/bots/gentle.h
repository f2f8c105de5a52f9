#pragma once

#include "ai/bots/forager.h"

/* Forages like a beginner: slow to notice new food, and often late to turn. */
SnakeDirection snake_gentle_bot_choose (SnakeForager *forager, const SnakeGame *game);
