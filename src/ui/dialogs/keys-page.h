#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* The page of the preferences on which steering keys are rebound. */
#define SNAKE_TYPE_KEYS_PAGE (snake_keys_page_get_type ())
G_DECLARE_FINAL_TYPE (SnakeKeysPage, snake_keys_page, SNAKE, KEYS_PAGE, AdwPreferencesPage)

AdwPreferencesPage *snake_keys_page_new (SnakeSettings *settings);
