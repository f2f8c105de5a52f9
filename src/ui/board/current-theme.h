#pragma once

#include <adwaita.h>

#include "paint/theme.h"

/* The theme @id as the desktop's style has it. High contrast overrides every theme. */
const SnakeTheme *snake_current_theme_get_form (const char *id);

/* The same for the theme that the player chose. */
const SnakeTheme *snake_current_theme_get (GSettings *settings);

/* Calls `callback (widget)` whenever anything about the look of boards changes. */
void snake_current_theme_watch (GSettings *settings, GCallback callback, gpointer widget);
