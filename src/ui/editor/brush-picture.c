#include "ui/editor/brush-picture.h"

#include "editor/brushes.h"
#include "paint/editing.h"
#include "ui/board/canvas.h"
#include "ui/board/current-look.h"

typedef struct {
  SnakeSettings *settings;
  SnakeCellKind kind;
} Picture;

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  g_object_unref (picture->settings);
  g_free (picture);
}

static void
draw (cairo_t *cr, int width, int height, int scale, gpointer data)
{
  const Picture *picture = data;
  SnakeLook look = snake_current_look_get (picture->settings, (SnakeLookChoice){ 0 });

  snake_paint_cell_sample (cr, &look, picture->kind, MIN (width, height), scale);
}

GtkWidget *
snake_brush_picture_new (const char *brush_id, SnakeSettings *settings, int size)
{
  const SnakeBrush *brush = snake_brush_find (brush_id);
  Picture *picture = NULL;
  GtkWidget *canvas = NULL;

  g_return_val_if_fail (brush != NULL, NULL);

  picture = g_new (Picture, 1);
  *picture = (Picture){ g_object_ref (settings), brush->kind };
  canvas = snake_canvas_new (size, size, draw, picture, free_picture);
  gtk_widget_set_halign (canvas, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (canvas, GTK_ALIGN_CENTER);
  snake_current_look_watch (settings, G_CALLBACK (snake_canvas_invalidate), canvas);
  return canvas;
}
