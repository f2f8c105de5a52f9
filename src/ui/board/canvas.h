#pragma once

#include <gtk/gtk.h>

/* A still drawing that keeps its pixels. One that is scrolled out of sight is not drawn until it
 * comes into view, so a dialog may hold dozens. It says nothing to a screen reader. */
#define SNAKE_TYPE_CANVAS (snake_canvas_get_type ())
G_DECLARE_FINAL_TYPE (SnakeCanvas, snake_canvas, SNAKE, CANVAS, GtkDrawingArea)

/* Draws @width by @height of GTK's pixels, of @scale device pixels each. */
typedef void (*SnakeCanvasFunc) (cairo_t *cr, int width, int height, int scale, gpointer data);

/* It asks for @width by @height, and takes @data. */
GtkWidget *snake_canvas_new (
    int width, int height, SnakeCanvasFunc draw, gpointer data, GDestroyNotify free_data);

/* Makes it draw one square of @size, and repeat that over whatever room it is given. */
void snake_canvas_set_repeat (SnakeCanvas *self, int size);

void snake_canvas_invalidate (SnakeCanvas *self);
