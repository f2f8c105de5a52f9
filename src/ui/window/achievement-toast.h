#pragma once

#include "ui/window/stage.h"

/* Gathers the achievements that are earned, and shows them in one toast when the game is over. The
 * toast leaves when play goes on; what nobody had time to see comes back after the next game. */
#define SNAKE_TYPE_ACHIEVEMENT_TOAST (snake_achievement_toast_get_type ())
G_DECLARE_FINAL_TYPE (
    SnakeAchievementToast, snake_achievement_toast, SNAKE, ACHIEVEMENT_TOAST, GObject)

/* The caller owns the result, and must drop it before either of the two goes. */
SnakeAchievementToast *snake_achievement_toast_new (SnakeModel *model, SnakeStage *stage);
