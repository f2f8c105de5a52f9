#include "ui/board/canvas.h"

#include "ui/board/nodes.h"
#include "ui/board/sprites.h"

struct _SnakeCanvas {
  GtkDrawingArea parent_instance;

  SnakeCanvasFunc draw;
  gpointer data;
  GDestroyNotify free_data;
  int repeat; /* 0 for one drawing as large as the widget */

  GskRenderNode *node;
  GdkRectangle pixels;     /* of the node */
  GSignalGroup *scrolling; /* has a target while the canvas waits out of sight */
};

G_DEFINE_FINAL_TYPE (SnakeCanvas, snake_canvas, GTK_TYPE_DRAWING_AREA)

/* Returns the adjustment that hides @widget, or NULL if none does. */
static GtkAdjustment *
find_hider (GtkWidget *widget)
{
  GtkWidget *window = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  if (window == NULL || gtk_widget_get_native (window) != gtk_widget_get_native (widget) ||
      !gtk_widget_compute_bounds (widget, window, &bounds))
    return NULL;
  if (bounds.origin.y + bounds.size.height >= 0 &&
      bounds.origin.y <= (float) gtk_widget_get_height (window))
    return NULL;
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (window));
}

static void
snake_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SnakeCanvas *self = SNAKE_CANVAS (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  int full_width = gtk_widget_get_width (widget);
  int full_height = gtk_widget_get_height (widget);
  int width = self->repeat > 0 ? self->repeat : full_width;
  int height = self->repeat > 0 ? self->repeat : full_height;
  GdkRectangle pixels = { 0, 0, width * scale, height * scale };

  if (self->node == NULL || !gdk_rectangle_equal (&pixels, &self->pixels)) {
    GtkAdjustment *hider = find_hider (widget);
    cairo_t *cr = NULL;

    g_clear_pointer (&self->node, gsk_render_node_unref);
    g_signal_group_set_target (self->scrolling, hider);
    if (hider != NULL || width == 0 || height == 0)
      return;

    cr = snake_sprite_begin (&pixels);
    cairo_scale (cr, scale, scale);
    self->draw (cr, width, height, scale, self->data);
    self->node = snake_sprite_end (
        cr, &(SnakeFrame){ .scale = scale, .has_gpu = snake_widget_has_gpu (widget) }, &pixels);
    self->pixels = pixels;
  }

  for (int y = 0; y < full_height; y += height) {
    for (int x = 0; x < full_width; x += width) {
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
      gtk_snapshot_append_node (snapshot, self->node);
      gtk_snapshot_restore (snapshot);
    }
  }
}

void
snake_canvas_invalidate (SnakeCanvas *self)
{
  g_clear_pointer (&self->node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
snake_canvas_set_repeat (SnakeCanvas *self, int size)
{
  self->repeat = size;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  snake_canvas_invalidate (self);
}

static void
snake_canvas_finalize (GObject *object)
{
  SnakeCanvas *self = SNAKE_CANVAS (object);

  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_object_unref (self->scrolling);
  self->free_data (self->data);

  G_OBJECT_CLASS (snake_canvas_parent_class)->finalize (object);
}

static void
snake_canvas_class_init (SnakeCanvasClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_canvas_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = snake_canvas_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
snake_canvas_init (SnakeCanvas *self)
{
  self->scrolling = g_signal_group_new (GTK_TYPE_ADJUSTMENT);
  g_signal_group_connect_swapped (self->scrolling, "changed", G_CALLBACK (gtk_widget_queue_draw),
                                  self);
  g_signal_group_connect_swapped (self->scrolling, "value-changed",
                                  G_CALLBACK (gtk_widget_queue_draw), self);
}

GtkWidget *
snake_canvas_new (
    int width, int height, SnakeCanvasFunc draw, gpointer data, GDestroyNotify free_data)
{
  SnakeCanvas *self =
      g_object_new (SNAKE_TYPE_CANVAS, "content-width", width, "content-height", height, NULL);

  self->draw = draw;
  self->data = data;
  self->free_data = free_data;
  return GTK_WIDGET (self);
}
