#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* Lets a finger or the mouse steer by dragging over a widget. */
#define SNAKE_TYPE_SWIPE (snake_swipe_get_type ())
G_DECLARE_FINAL_TYPE (SnakeSwipe, snake_swipe, SNAKE, SWIPE, GObject)

/* The caller owns the result. */
SnakeSwipe *snake_swipe_new (GtkWidget *widget, SnakeSession *session);
