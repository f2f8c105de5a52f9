#pragma once

#include <adwaita.h>

#include "paint/theme.h"

/* The theme @id as the desktop's style has it. High contrast overrides every theme. */
const SnakeTheme *snake_look_get_theme (const char *id);

/* The same for the theme that the player chose. */
const SnakeTheme *snake_look_get_chosen_theme (GSettings *settings);

/* Calls `callback (widget)` whenever anything about the look of boards changes. */
void snake_look_watch (GSettings *settings, GCallback callback, gpointer widget);
