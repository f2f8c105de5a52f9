#include "ui/board/lettering.h"

#define HALO 2

static cairo_surface_t *
draw_image (PangoLayout *layout, const SnakeFrame *frame, SnakeColor color, int width, int height)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * frame->scale, height * frame->scale);
  cairo_t *cr = NULL;

  cairo_surface_set_device_scale (image, frame->scale, frame->scale);
  cr = cairo_create (image);
  cairo_move_to (cr, HALO, HALO);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * HALO);
  snake_set_color (cr, frame->theme->board);
  cairo_stroke_preserve (cr);
  snake_fill (cr, color);
  cairo_destroy (cr);
  return image;
}

GskRenderNode *
snake_lettering_new (
    GtkWidget *widget, const SnakeFrame *frame, const char *text, double size, SnakeColor color)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  cairo_surface_t *image = NULL;
  GskRenderNode *node = NULL;
  cairo_t *cr = NULL;
  int width = 0;
  int height = 0;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (size));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);
  width += 2 * HALO;
  height += 2 * HALO;
  image = draw_image (layout, frame, color, width, height);

  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, width, height));
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return node;
}

void
snake_lettering_snapshot (GskRenderNode *lettering,
                          const SnakeFrame *frame,
                          GtkSnapshot *snapshot,
                          int cell,
                          double lift,
                          double room)
{
  SnakePoint center = snake_frame_center (frame, cell);
  double board_width = frame->game->board.columns * frame->cell_size;
  graphene_rect_t bounds;
  double x = 0;
  double y = 0;

  gsk_render_node_get_bounds (lettering, &bounds);
  x = CLAMP (center.x * frame->cell_size - bounds.size.width / 2, 0,
             MAX (0, board_width - bounds.size.width));
  y = (center.y - 0.5) * frame->cell_size - bounds.size.height;
  y = y >= room ? y - lift : (center.y + 0.5) * frame->cell_size + lift;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (x), round (y)));
  gtk_snapshot_append_node (snapshot, lettering);
  gtk_snapshot_restore (snapshot);
}
