#pragma once

#include <gtk/gtk.h>

/* A button for "win.pause", which reads Pause or Resume as its property "running" says. */
#define SNAKE_TYPE_PAUSE_BUTTON (snake_pause_button_get_type ())
G_DECLARE_FINAL_TYPE (SnakePauseButton, snake_pause_button, SNAKE, PAUSE_BUTTON, GtkButton)
