#pragma once

#include <gtk/gtk.h>

#include "session/model.h"

/* Gives a window the size that the player chose. Until they choose one, it suits the board. */
#define SNAKE_TYPE_WINDOW_SIZE (snake_window_size_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWindowSize, snake_window_size, SNAKE, WINDOW_SIZE, GObject)

/* @window must own the result. */
SnakeWindowSize *snake_window_size_new (GtkWindow *window, SnakeModel *model);

/* Makes the window this much larger, as far as the screen allows. That counts as a choice. */
void snake_window_size_grow (SnakeWindowSize *self, int width, int height);
