#include "ui/board/lettering.h"

#include "ui/board/sprites.h"

#define HALO 2

GskRenderNode *
snake_lettering_new (
    GtkWidget *widget, const SnakeFrame *frame, const char *text, double size, SnakeColor color)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  GdkRectangle area = { 0 };
  cairo_t *cr = NULL;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (size));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_get_pixel_size (layout, &area.width, &area.height);
  area.width = snake_frame_pixels (frame, area.width + 2 * HALO);
  area.height = snake_frame_pixels (frame, area.height + 2 * HALO);

  cr = snake_sprite_begin (&area);
  cairo_scale (cr, frame->scale, frame->scale);
  cairo_move_to (cr, HALO, HALO);
  pango_cairo_layout_path (cr, layout);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 2 * HALO);
  snake_set_color (cr, frame->look->colors.board);
  cairo_stroke_preserve (cr);
  snake_fill (cr, color);
  return snake_sprite_end (cr, frame, &area);
}

SnakePoint
snake_lettering_get_size (GskRenderNode *lettering, const SnakeFrame *frame)
{
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (lettering, &bounds);
  return (SnakePoint){ bounds.size.width * frame->scale, bounds.size.height * frame->scale };
}
