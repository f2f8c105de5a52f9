#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* The board's render nodes. They are given and drawn in device pixels, and placed in GTK's. Each
 * has its own scale, because GTK 4.8 redraws all that is under a scale when any of it changes. */

GdkRectangle snake_get_cell_area (const SnakeFrame *frame, int cell);

/* Takes @node, which is in device pixels, and gives the caller one that is in GTK's. */
GskRenderNode *snake_node_scale (const SnakeFrame *frame, GskRenderNode *node);

/* Appends a node that covers @area. The caller draws on the result, and destroys it. */
cairo_t *
snake_node_append (GtkSnapshot *snapshot, const SnakeFrame *frame, const GdkRectangle *area);

/* Appends @node with its origin on the whole pixel at or before @x and @y. */
void snake_node_append_at (
    GtkSnapshot *snapshot, const SnakeFrame *frame, GskRenderNode *node, double x, double y);

/* Both show @image as it is now; drawing on it later leaves the node as it was. The caller owns the
 * node. A texture is uploaded to a GPU once, but the Cairo renderer copies all of it to redraw any
 * part. So the second, which is for large images, gives that renderer a Cairo node instead. */
GskRenderNode *
snake_node_new_texture (const SnakeFrame *frame, const GdkRectangle *area, cairo_surface_t *image);
GskRenderNode *snake_node_new_for_image (const SnakeFrame *frame,
                                         const GdkRectangle *area,
                                         cairo_surface_t *image,
                                         GskRenderer *renderer);

/* Device pixels to one of GTK's, for a widget in a window. */
double snake_widget_get_scale (GtkWidget *widget);

/* Moves the origin to the whole device pixel at or before @point of @widget. Between pixels, tiles
 * would show their seams. */
void snake_snapshot_move_to_pixel (GtkSnapshot *snapshot, GtkWidget *widget, SnakePoint point);
