#pragma once

#include <gtk/gtk.h>

#include "storage/settings.h"

/* A built-in level on the map: its picture, its number and its stars. See world-view.h for its
 * actions. */
GtkWidget *snake_level_button_new (int number, guint stars, SnakeSettings *settings);

/* It belongs to @button. */
GtkWidget *snake_level_button_get_picture (GtkWidget *button);

/* A square picture of a built-in level, in its world. */
GtkWidget *snake_level_picture_new (int number, SnakeSettings *settings, int size);
