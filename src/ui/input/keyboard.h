#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* Lets the keys of @window steer, start and pause, whichever widget has the focus. */
void snake_keyboard_attach (GtkWindow *window, SnakeSession *session);
