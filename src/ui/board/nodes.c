#include "ui/board/nodes.h"

GdkRectangle
snake_get_cell_area (const SnakeFrame *frame, int cell)
{
  int columns = frame->game->board.columns;
  int size = frame->cell_size;

  return (GdkRectangle){ cell % columns * size, cell / columns * size, size, size };
}

void
snake_node_append_at (
    GtkSnapshot *snapshot, const SnakeFrame *frame, GskRenderNode *node, double x, double y)
{
  /* A little is added, so that a rounding error cannot cost a whole pixel. */
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (floor (x + 0.01) / frame->scale,
                                                          floor (y + 0.01) / frame->scale));
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

static GskRenderNode *
new_texture_node (const graphene_rect_t *bounds, cairo_surface_t *image)
{
  gsize stride = cairo_image_surface_get_stride (image);
  int height = cairo_image_surface_get_height (image);
  g_autoptr (GBytes) pixels = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  cairo_surface_flush (image);
  pixels = g_bytes_new (cairo_image_surface_get_data (image), stride * height);
  texture = gdk_memory_texture_new (cairo_image_surface_get_width (image), height,
                                    GDK_MEMORY_DEFAULT, pixels, stride);
  return gsk_texture_node_new (texture, bounds);
}

static GskRenderNode *
new_cairo_node (const graphene_rect_t *bounds, cairo_surface_t *image)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, image, bounds->origin.x, bounds->origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* A GPU keeps a texture, but is sent a Cairo node anew for each frame. The Cairo renderer draws
 * only the needed part of a Cairo node, but first converts all of a texture. */
GskRenderNode *
snake_node_new_for_image (const SnakeFrame *frame, const GdkRectangle *area, cairo_surface_t *image)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (area->x, area->y, area->width, area->height);
  g_autoptr (GskRenderNode) node =
      frame->has_gpu ? new_texture_node (&bounds, image) : new_cairo_node (&bounds, image);
  g_autoptr (GskTransform) scale =
      gsk_transform_scale (NULL, (float) (1 / frame->scale), (float) (1 / frame->scale));

  return scale != NULL ? gsk_transform_node_new (node, scale) : g_steal_pointer (&node);
}

gboolean
snake_widget_has_gpu (GtkWidget *widget)
{
  return !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)));
}

/* Since GTK 4.12 a surface's scale may be a fraction. */
double
snake_widget_get_scale (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  double scale = gtk_widget_get_scale_factor (widget);

  if (surface != NULL &&
      g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale;
}

void
snake_snapshot_move_to_pixel (GtkSnapshot *snapshot, GtkWidget *widget, SnakePoint point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = snake_widget_get_scale (widget);
  graphene_point_t in_window;
  double x = 0;
  double y = 0;

  gtk_native_get_surface_transform (native, &x, &y);
  if (gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &in_window)) {
    x += in_window.x;
    y += in_window.y;
  }
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (floor ((x + point.x) * scale + 0.01) / scale - x,
                                                floor ((y + point.y) * scale + 0.01) / scale - y));
}
