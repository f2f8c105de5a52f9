#pragma once

#include <adwaita.h>

#include "paint/theme.h"
#include "storage/settings.h"

/* The theme @id as the desktop's style has it. High contrast overrides every theme. */
const SnakeTheme *snake_current_theme_get_form (const char *id);

/* The same for the theme that the player chose. */
const SnakeTheme *snake_current_theme_get (SnakeSettings *settings);

/* Calls `callback (widget)` whenever anything about the look of boards changes. */
void snake_current_theme_watch (SnakeSettings *settings, GCallback callback, gpointer widget);
