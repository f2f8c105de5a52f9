#pragma once

#include <adwaita.h>

#include "session/session.h"

#define SNAKE_TYPE_WINDOW (snake_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWindow, snake_window, SNAKE, WINDOW, AdwApplicationWindow)

SnakeWindow *snake_window_new (GtkApplication *application, SnakeSession *session);

SnakeSession *snake_window_get_session (SnakeWindow *self);

/* Takes @toast. */
void snake_window_add_toast (SnakeWindow *self, AdwToast *toast);
