#pragma once

#include <gtk/gtk.h>

/* A small "caption" before a large "value". Both are string properties. */
#define SNAKE_TYPE_FIGURE (snake_figure_get_type ())
G_DECLARE_FINAL_TYPE (SnakeFigure, snake_figure, SNAKE, FIGURE, GtkBox)
