#pragma once

#include <gtk/gtk.h>

#include "storage/settings.h"

/* Gives @window the size that it last had, and stores its size when it goes. */
void snake_window_remember_size (GtkWindow *window, SnakeSettings *settings);

/* Enlarges @window by this much, as far as its monitor allows. */
void snake_window_grow (GtkWindow *window, int width, int height);
