#pragma once

#include <adwaita.h>

#include "session/model.h"

/* The main window. Its one property, "model", is set at construction. */
#define SNAKE_TYPE_WINDOW (snake_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWindow, snake_window, SNAKE, WINDOW, AdwApplicationWindow)

SnakeWindow *snake_window_new (GtkApplication *application, SnakeModel *model);

/* Shows a replay, or plays a level. */
void snake_window_open (SnakeWindow *self, GFile *file);
