#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* The page of Preferences for themes, skins, foods and motion. */
#define SNAKE_TYPE_LOOK_PAGE (snake_look_page_get_type ())
G_DECLARE_FINAL_TYPE (SnakeLookPage, snake_look_page, SNAKE, LOOK_PAGE, AdwPreferencesPage)

/* @settings must outlive the page. */
AdwPreferencesPage *snake_look_page_new (SnakeSettings *settings);
