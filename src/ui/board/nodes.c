#include "ui/board/nodes.h"

cairo_surface_t *
snake_image_new (const GdkRectangle *area, int scale)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width * scale, area->height * scale);

  cairo_surface_set_device_scale (image, scale, scale);
  return image;
}

GskRenderNode *
snake_image_node_new (cairo_surface_t *image, const GdkRectangle *area)
{
  GskRenderNode *node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, area->x, area->y);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}
