#pragma once

#include <adwaita.h>

#include "play/director.h"

#define SNAKE_TYPE_WINDOW (snake_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWindow, snake_window, SNAKE, WINDOW, AdwApplicationWindow)

SnakeWindow *snake_window_new (GtkApplication *application, SnakeDirector *director);

SnakeDirector *snake_window_get_director (SnakeWindow *self);

/* Takes @toast. */
void snake_window_add_toast (SnakeWindow *self, AdwToast *toast);
