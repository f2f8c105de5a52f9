#include "ui/board/flourishes.h"

#define DURATION (750 * G_TIME_SPAN_MILLISECOND)
#define RISE_PIXELS 18
#define HALO 2

/* The text is drawn once into an image, which each frame only has to move. */
static GskRenderNode *
render_text (PangoLayout *layout, const SnakeFrame *frame, SnakeColor color)
{
  cairo_surface_t *image = NULL;
  GskRenderNode *node = NULL;
  cairo_t *cr = NULL;
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  width += 2 * HALO;
  height += 2 * HALO;
  image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * frame->scale, height * frame->scale);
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

  node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, width, height));
  cr = gsk_cairo_node_get_draw_context (node);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return node;
}

void
snake_flourishes_add (SnakeFlourishes *flourishes,
                      GtkWidget *widget,
                      const SnakeFrame *frame,
                      int cell,
                      const char *text,
                      gboolean grand)
{
  SnakeFlourish *flourish = &flourishes->shown[flourishes->n_added++ % SNAKE_MAX_FLOURISHES];
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  const SnakeTheme *theme = frame->theme;

  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_attr_list_insert (attributes, pango_attr_scale_new (grand ? 1.45 : 1.05));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);

  g_clear_pointer (&flourish->node, gsk_render_node_unref);
  *flourish = (SnakeFlourish){
    render_text (layout, frame,
                 grand ? snake_color_mix (theme->bonus, theme->text, 0.25) : theme->text),
    cell, g_get_monotonic_time ()
  };
}

void
snake_flourishes_clear (SnakeFlourishes *flourishes)
{
  for (int i = 0; i < SNAKE_MAX_FLOURISHES; i++)
    g_clear_pointer (&flourishes->shown[i].node, gsk_render_node_unref);
}

gboolean
snake_flourishes_are_showing (const SnakeFlourishes *flourishes)
{
  for (int i = 0; i < SNAKE_MAX_FLOURISHES; i++)
    if (flourishes->shown[i].node != NULL)
      return TRUE;
  return FALSE;
}

static void
snapshot_one (const SnakeFlourish *flourish,
              const SnakeFrame *frame,
              GtkSnapshot *snapshot,
              double age)
{
  SnakePoint center = snake_frame_center (frame, flourish->cell);
  double board_width = frame->game->board.columns * frame->cell_size;
  double travel = RISE_PIXELS * age * (2 - age);
  graphene_rect_t bounds;
  double x = 0;
  double y = 0;

  gsk_render_node_get_bounds (flourish->node, &bounds);
  x = CLAMP (center.x * frame->cell_size - bounds.size.width / 2, 0,
             MAX (0, board_width - bounds.size.width));
  y = (center.y - 0.5) * frame->cell_size - bounds.size.height;
  /* With no room above, it sinks from below the cell instead. */
  y = y >= RISE_PIXELS ? y - travel : (center.y + 0.5) * frame->cell_size + travel;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round (x), round (y)));
  gtk_snapshot_push_opacity (snapshot, MIN (1, 3 * (1 - age)));
  gtk_snapshot_append_node (snapshot, flourish->node);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_restore (snapshot);
}

void
snake_flourishes_snapshot (SnakeFlourishes *flourishes,
                           const SnakeFrame *frame,
                           GtkSnapshot *snapshot,
                           gint64 now,
                           gboolean animate)
{
  for (int i = 0; i < SNAKE_MAX_FLOURISHES; i++) {
    SnakeFlourish *flourish = &flourishes->shown[i];
    double age = (double) (now - flourish->start) / DURATION;

    if (age >= 1)
      g_clear_pointer (&flourish->node, gsk_render_node_unref);
    if (flourish->node != NULL)
      snapshot_one (flourish, frame, snapshot, animate ? MAX (age, 0) : 0);
  }
}
