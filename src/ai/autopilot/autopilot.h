#pragma once

#include "engine/game.h"

/* Plays a Classic game from its start and always fills the board. It sees only the snake and the
 * food, and the same game gives the same moves. docs/autopilot.md explains the method. */
typedef struct SnakeAutopilot SnakeAutopilot;

/* Whether @game is a Classic game that has not begun. */
gboolean snake_autopilot_can_play (const SnakeGame *game);

/* The caller owns it. */
SnakeAutopilot *snake_autopilot_new (const SnakeGame *game);
void snake_autopilot_free (SnakeAutopilot *autopilot);

/* Call this once before every step, and take the answer: it is part of a plan. */
SnakeDirection snake_autopilot_choose (SnakeAutopilot *autopilot, const SnakeGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeAutopilot, snake_autopilot_free)
