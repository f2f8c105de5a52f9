#pragma once

#include <gtk/gtk.h>

typedef void (*SnakeWidgetFunc) (GtkWidget *widget);

/* For work that nobody can see yet, and that need not hold up a dialog. @func is called once
 * @widget has been drawn, unless it has left its window by then. */
void snake_after_first_frame (GtkWidget *widget, SnakeWidgetFunc func);
