#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* Words on the board, in a halo of its colour. They are drawn once into an image, which each frame
 * only has to place. @size is a multiple of the widget's text size. */
GskRenderNode *snake_lettering_new (
    GtkWidget *widget, const SnakeFrame *frame, const char *text, double size, SnakeColor color);

/* Places @lettering above a cell, @lift pixels clear of it; or below, if that is where the board
 * has @room pixels to spare. */
void snake_lettering_snapshot (GskRenderNode *lettering,
                               const SnakeFrame *frame,
                               GtkSnapshot *snapshot,
                               int cell,
                               double lift,
                               double room);
