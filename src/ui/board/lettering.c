#include "ui/board/lettering.h"

#include "ui/board/nodes.h"

#define HALO 2

GskRenderNode *
snake_lettering_new (
    GtkWidget *widget, const SnakeFrame *frame, const char *text, double size, SnakeColor color)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  GdkRectangle area = { 0 };
  cairo_surface_t *image = NULL;
  GskRenderNode *node = NULL;
  cairo_t *cr = NULL;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (size));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &area.width, &area.height);
  area.width = snake_frame_pixels (frame, area.width + 2 * HALO);
  area.height = snake_frame_pixels (frame, area.height + 2 * HALO);

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.width, area.height);
  cr = cairo_create (image);
  cairo_scale (cr, frame->scale, frame->scale);
  cairo_move_to (cr, HALO, HALO);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * HALO);
  snake_set_color (cr, frame->theme->board);
  cairo_stroke_preserve (cr);
  snake_fill (cr, color);
  cairo_destroy (cr);

  node = snake_node_new_for_image (frame, &area, image);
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
  graphene_rect_scale (&bounds, (float) frame->scale, (float) frame->scale, &bounds);
  x = CLAMP (center.x * frame->cell_size - bounds.size.width / 2, 0,
             MAX (0, board_width - bounds.size.width));
  y = (center.y - 0.5) * frame->cell_size - bounds.size.height;
  y = y >= room * frame->scale ? y - lift * frame->scale
                               : (center.y + 0.5) * frame->cell_size + lift * frame->scale;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (round (x) / frame->scale, round (y) / frame->scale));
  gtk_snapshot_append_node (snapshot, lettering);
  gtk_snapshot_restore (snapshot);
}
