#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* Lets a finger or the mouse steer by dragging over @widget. */
void snake_swipe_attach (GtkWidget *widget, SnakeSession *session);
