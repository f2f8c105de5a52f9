#pragma once

#include <adwaita.h>

#include "storage/settings.h"

#define SNAKE_TYPE_PREFERENCES_WINDOW (snake_preferences_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakePreferencesWindow,
                      snake_preferences_window,
                      SNAKE,
                      PREFERENCES_WINDOW,
                      AdwPreferencesWindow)

GtkWindow *snake_preferences_window_new (SnakeSettings *settings);
