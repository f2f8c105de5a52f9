#pragma once

#include "ui/window/panel.h"

/* How the game on the board stands with its stars or its medals. Hidden for any other game. */
#define SNAKE_TYPE_GOAL_BAR (snake_goal_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeGoalBar, snake_goal_bar, SNAKE, GOAL_BAR, SnakePanel)

/* What the bar says, or NULL. The caller frees it. */
char *snake_describe_goal (SnakeModel *model);
