#include "ui/board/emblem.h"

#include "paint/emblems.h"
#include "ui/board/canvas.h"

typedef struct {
  const char *id; /* interned */
  gboolean is_earned;
} Emblem;

static void
draw (cairo_t *cr, int width, int height, int scale, gpointer data)
{
  const Emblem *emblem = data;
  int size = MIN (width, height);

  cairo_translate (cr, floor ((width - size) / 2.0), floor ((height - size) / 2.0));
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  snake_paint_emblem (cr, emblem->id, emblem->is_earned, size * scale);
}

GtkWidget *
snake_emblem_new (const char *achievement_id, gboolean is_earned, int size)
{
  Emblem emblem = { g_intern_string (achievement_id), is_earned };

  return snake_canvas_new (size, size, draw, g_memdup2 (&emblem, sizeof emblem), g_free);
}
