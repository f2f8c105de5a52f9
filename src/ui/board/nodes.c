#include "ui/board/nodes.h"

GskRenderNode *
snake_node_new (const SnakeFrame *frame, const GdkRectangle *area, cairo_t **cr)
{
  g_autoptr (GskRenderNode) node =
      gsk_cairo_node_new (&GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height));
  g_autoptr (GskTransform) scale =
      gsk_transform_scale (NULL, (float) (1 / frame->scale), (float) (1 / frame->scale));

  *cr = gsk_cairo_node_get_draw_context (node);
  return scale != NULL ? gsk_transform_node_new (node, scale) : g_steal_pointer (&node);
}

GskRenderNode *
snake_node_new_for_image (const SnakeFrame *frame, const GdkRectangle *area, cairo_surface_t *image)
{
  cairo_t *cr = NULL;
  GskRenderNode *node = snake_node_new (frame, area, &cr);

  cairo_set_source_surface (cr, image, area->x, area->y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}
