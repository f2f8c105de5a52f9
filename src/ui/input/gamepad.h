#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* Lets gamepads play in a window, whenever they are plugged in. Among several people, a pad
 * takes the first free seat when it is used, and gets it back after being unplugged. */
#define SNAKE_TYPE_GAMEPADS (snake_gamepads_get_type ())
G_DECLARE_FINAL_TYPE (SnakeGamepads, snake_gamepads, SNAKE, GAMEPADS, GObject)

/* @window must own the result, which is NULL in a build without libmanette. */
SnakeGamepads *snake_gamepads_new (GtkWindow *window, SnakeSession *session);
