#pragma once

#include <gtk/gtk.h>

#include "session/model.h"

/* Lets the keys of a window steer, start and pause, whichever widget has the focus. */
#define SNAKE_TYPE_KEYBOARD (snake_keyboard_get_type ())
G_DECLARE_FINAL_TYPE (SnakeKeyboard, snake_keyboard, SNAKE, KEYBOARD, GObject)

/* @window must own the result. */
SnakeKeyboard *snake_keyboard_new (GtkWindow *window, SnakeModel *model);
