#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* The board's render nodes. They are given and drawn in device pixels, and placed in GTK's. Each
 * has its own scale, because GTK 4.8 redraws all that is under a scale when any of it changes. */

/* Returns a node that covers @area, and sets @cr to draw on it. Destroy that before use. */
GskRenderNode *snake_node_new (const SnakeFrame *frame, const GdkRectangle *area, cairo_t **cr);

/* Shows @image as it is now; drawing on it later leaves the node as it was. A texture node would be
 * copied whole in every frame by the Cairo renderer, whereas this costs only what is redrawn. */
GskRenderNode *snake_node_new_for_image (const SnakeFrame *frame,
                                         const GdkRectangle *area,
                                         cairo_surface_t *image);
