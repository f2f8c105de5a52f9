#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* The board's render nodes. They are given and drawn in device pixels, and placed in GTK's. Each
 * has its own scale, because GTK 4.8 redraws all that is under a scale when any of it changes. */

GdkRectangle snake_get_cell_area (const SnakeFrame *frame, int cell);

/* Appends @node with its origin on the whole pixel at or before @x and @y. */
void snake_node_append_at (
    GtkSnapshot *snapshot, const SnakeFrame *frame, GskRenderNode *node, double x, double y);

/* Shows @image as it is now; drawing on it later leaves the node as it was. The caller owns the
 * node. */
GskRenderNode *snake_node_new_for_image (const SnakeFrame *frame,
                                         const GdkRectangle *area,
                                         cairo_surface_t *image);

/* Whether anything but the Cairo renderer draws @widget, which is in a realized window. */
gboolean snake_widget_has_gpu (GtkWidget *widget);

/* Device pixels to one of GTK's, for a widget in a window. */
double snake_widget_get_scale (GtkWidget *widget);

/* Moves the origin to the whole device pixel at or before @point of @widget. Between pixels, tiles
 * would show their seams. */
void snake_snapshot_move_to_pixel (GtkSnapshot *snapshot, GtkWidget *widget, SnakePoint point);
