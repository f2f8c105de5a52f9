#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* Lets gamepads play in @window, whenever they are plugged in. The first steers the first person's
 * snake, and so on. Does nothing in a build without libmanette. */
void snake_gamepads_attach (GtkWindow *window, SnakeSession *session);
