#pragma once

#include <gtk/gtk.h>

#include "storage/settings.h"

/* A square picture of what a brush paints, in the player's look. */
GtkWidget *snake_brush_picture_new (const char *brush_id, SnakeSettings *settings, int size);
