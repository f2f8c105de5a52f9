#pragma once

#include <gtk/gtk.h>

#include "play/director.h"

/* Lets a finger or the mouse steer by dragging over @widget. */
void snake_swipe_attach (GtkWidget *widget, SnakeDirector *director);
