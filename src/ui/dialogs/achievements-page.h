#pragma once

#include <adwaita.h>

#include "storage/storage.h"

/* All achievements, as they stand when it is made. */
#define SNAKE_TYPE_ACHIEVEMENTS_PAGE (snake_achievements_page_get_type ())
G_DECLARE_FINAL_TYPE (
    SnakeAchievementsPage, snake_achievements_page, SNAKE, ACHIEVEMENTS_PAGE, GtkBox)

GtkWidget *snake_achievements_page_new (SnakeStorage *storage);
