#pragma once

#include <gtk/gtk.h>

/* Images as render nodes. Under the Cairo renderer a texture node is copied whole in every frame;
 * a Cairo node that shows an image costs only the part that is redrawn. */

/* Shows @image as it is now. Drawing on the image later leaves the node as it was. */
GskRenderNode *snake_image_node_new (cairo_surface_t *image, const GdkRectangle *area);
