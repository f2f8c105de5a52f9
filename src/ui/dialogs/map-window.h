#pragma once

#include <adwaita.h>

#include "session/model.h"

/* The worlds of the journey, with one level in front, and My Levels. Playing and editing fire
 * actions of the main window. */
#define SNAKE_TYPE_MAP_WINDOW (snake_map_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeMapWindow, snake_map_window, SNAKE, MAP_WINDOW, AdwWindow)

/* Open at @page, "journey" or "library". The other is made when it is first shown. */
GtkWindow *snake_map_window_new (SnakeModel *model, const char *page);
