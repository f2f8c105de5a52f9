#pragma once

#include "engine/record.h"

/* A computer player for one seat. It sees what a person sees, and never where food will appear. */
typedef struct SnakePilot SnakePilot;

/* The same @seed in the same game gives the same moves. docs/rivals.md describes the drivers. */
SnakePilot *snake_pilot_new (SnakeDriver driver, const SnakeGame *game, int seat, guint64 seed);
void snake_pilot_free (SnakePilot *pilot);

/* The seat's next move, or SNAKE_NO_DIRECTION once it is out. @game must have a board of the same
 * size as the one that the pilot was made for. */
SnakeDirection snake_pilot_choose (SnakePilot *pilot, const SnakeGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakePilot, snake_pilot_free)
