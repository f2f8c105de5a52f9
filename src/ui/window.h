#pragma once

#include <adwaita.h>

#include "play/director.h"

#define SNAKE_TYPE_WINDOW (snake_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWindow, snake_window, SNAKE, WINDOW, AdwApplicationWindow)

SnakeWindow *snake_window_new (GtkApplication *application, SnakeDirector *director);

/* Shows @message for a moment, as plain text. */
void snake_window_tell (SnakeWindow *self, const char *message);
