#pragma once

#include <adwaita.h>

#include "storage/achievement-progress.h"

/* An achievement, with the day on which it was earned or how far the player has got. */
#define SNAKE_TYPE_ACHIEVEMENT_ROW (snake_achievement_row_get_type ())
G_DECLARE_FINAL_TYPE (
    SnakeAchievementRow, snake_achievement_row, SNAKE, ACHIEVEMENT_ROW, GtkListBoxRow)

GtkWidget *snake_achievement_row_new (SnakeStore *store, const SnakeAchievement *achievement);
