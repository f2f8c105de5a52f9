#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* Words on the board, in a halo of its colour. They are drawn once into an image, which each frame
 * only has to place. @size is a multiple of the widget's text size. The caller owns the node. */
GskRenderNode *snake_lettering_new (
    GtkWidget *widget, const SnakeFrame *frame, const char *text, double size, SnakeColor color);

/* In device pixels. */
SnakePoint snake_lettering_get_size (GskRenderNode *lettering, const SnakeFrame *frame);
