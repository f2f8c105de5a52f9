#pragma once

#include <adwaita.h>

#include "session/model.h"

/* The worlds of the journey, with one level in front. Playing it fires the main window's
 * "win.level". */
#define SNAKE_TYPE_MAP_WINDOW (snake_map_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeMapWindow, snake_map_window, SNAKE, MAP_WINDOW, AdwWindow)

GtkWindow *snake_map_window_new (SnakeModel *model);
