#include "ui/editor/viewport.h"

#include "ui/board/nodes.h"

/* Room for the border, and for the sign of a problem. */
#define PADDING 14

/* Past the far edge of a board that scrolls, for a scroll bar. */
#define BAR_ROOM 20

#define LARGEST_FITTED_CELL 48
#define LARGEST_CELL 72
#define ZOOM_STEP 1.4

void
snake_viewport_init (SnakeViewport *viewport)
{
  *viewport = (SnakeViewport){
    .across = { 1, 0, g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0)) },
    .down = { 1, 0, g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 0, 0, 0)) },
    .scale = 1,
    .cell_size = 1,
  };
}

void
snake_viewport_clear (SnakeViewport *viewport)
{
  g_clear_object (&viewport->across.scroll);
  g_clear_object (&viewport->down.scroll);
}

double
snake_viewport_get_cell_size (const SnakeViewport *viewport)
{
  return viewport->cell_size / viewport->scale;
}

static double
get_fitted_size (const SnakeViewport *viewport)
{
  double size = MIN ((viewport->across.room - 2.0 * PADDING) / viewport->across.n_cells,
                     (viewport->down.room - 2.0 * PADDING) / viewport->down.n_cells);

  return MAX (1, floor (MIN (size, LARGEST_FITTED_CELL) * viewport->scale)) / viewport->scale;
}

static double
get_edge (const SnakeViewportAxis *axis, double size)
{
  return MAX (PADDING, (axis->room - axis->n_cells * size) / 2) -
         gtk_adjustment_get_value (axis->scroll);
}

static void
scroll_to (SnakeViewportAxis *axis, double size, double value)
{
  double length = axis->n_cells * size + 2 * PADDING;

  gtk_adjustment_configure (axis->scroll, value, 0,
                            length > axis->room + 0.01 ? length + BAR_ROOM : axis->room, size,
                            axis->room * 0.9, axis->room);
}

static double
choose_size (SnakeViewport *viewport)
{
  viewport->cell_size =
      (int) lround (MAX (viewport->zoom, get_fitted_size (viewport)) * viewport->scale);
  return snake_viewport_get_cell_size (viewport);
}

void
snake_viewport_lay_out (SnakeViewport *viewport, const SnakeLevel *level, GtkWidget *widget)
{
  double size = 0;

  viewport->across.n_cells = level->columns;
  viewport->across.room = gtk_widget_get_width (widget);
  viewport->down.n_cells = level->rows;
  viewport->down.room = gtk_widget_get_height (widget);
  viewport->scale = snake_widget_get_scale (widget);

  size = choose_size (viewport);
  scroll_to (&viewport->across, size, gtk_adjustment_get_value (viewport->across.scroll));
  scroll_to (&viewport->down, size, gtk_adjustment_get_value (viewport->down.scroll));
}

SnakePoint
snake_viewport_get_origin (const SnakeViewport *viewport)
{
  double size = snake_viewport_get_cell_size (viewport);

  return (SnakePoint){ floor (get_edge (&viewport->across, size)),
                       floor (get_edge (&viewport->down, size)) };
}

SnakeSpot
snake_viewport_pick (const SnakeViewport *viewport, SnakePoint point)
{
  SnakePoint origin = snake_viewport_get_origin (viewport);
  double size = snake_viewport_get_cell_size (viewport);

  return (SnakeSpot){ (int) floor ((CLAMP (point.x, 0, viewport->across.room) - origin.x) / size),
                      (int) floor ((CLAMP (point.y, 0, viewport->down.room) - origin.y) / size) };
}

SnakePoint
snake_viewport_locate (const SnakeViewport *viewport, SnakeSpot spot)
{
  SnakePoint origin = snake_viewport_get_origin (viewport);
  double size = snake_viewport_get_cell_size (viewport);

  return (SnakePoint){ origin.x + (spot.x + 0.5) * size, origin.y + (spot.y + 0.5) * size };
}

GdkRectangle
snake_viewport_get_cells (const SnakeViewport *viewport)
{
  const SnakeLevel board = { .columns = viewport->across.n_cells, .rows = viewport->down.n_cells };
  SnakeSpot first = snake_spot_clamp (snake_viewport_pick (viewport, (SnakePoint){ 0, 0 }), &board);
  SnakeSpot last = snake_spot_clamp (
      snake_viewport_pick (viewport, (SnakePoint){ G_MAXDOUBLE, G_MAXDOUBLE }), &board);

  return (GdkRectangle){ first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y };
}

static void
rescale (SnakeViewportAxis *axis, double old_size, double size, double anchor)
{
  scroll_to (axis, size, PADDING + (anchor - get_edge (axis, old_size)) * size / old_size - anchor);
}

void
snake_viewport_zoom_to (SnakeViewport *viewport, double size, SnakePoint anchor)
{
  double old_size = snake_viewport_get_cell_size (viewport);

  viewport->zoom = size > 1.001 * get_fitted_size (viewport) ? MIN (size, LARGEST_CELL) : 0;
  size = choose_size (viewport);
  rescale (&viewport->across, old_size, size, anchor.x);
  rescale (&viewport->down, old_size, size, anchor.y);
}

void
snake_viewport_zoom_by (SnakeViewport *viewport, double steps, SnakePoint anchor)
{
  double size = MAX (viewport->zoom, get_fitted_size (viewport));
  /* Cells are whole pixels, and a whole step must show. */
  double change = MAX (fabs (size * pow (ZOOM_STEP, steps) - size), fabs (steps) / viewport->scale);

  snake_viewport_zoom_to (viewport, size + copysign (change, steps), anchor);
}

void
snake_viewport_pan (SnakeViewport *viewport, double dx, double dy)
{
  gtk_adjustment_set_value (viewport->across.scroll,
                            gtk_adjustment_get_value (viewport->across.scroll) + dx);
  gtk_adjustment_set_value (viewport->down.scroll,
                            gtk_adjustment_get_value (viewport->down.scroll) + dy);
}

/* With the cells beside it, and clear of the scroll bar. */
static void
reveal (SnakeViewportAxis *axis, double size, int line)
{
  gtk_adjustment_clamp_page (axis->scroll, (line - 1) * size,
                             (line + 2) * size + 2 * PADDING + BAR_ROOM);
}

void
snake_viewport_reveal (SnakeViewport *viewport, SnakeSpot spot)
{
  reveal (&viewport->across, snake_viewport_get_cell_size (viewport), spot.x);
  reveal (&viewport->down, snake_viewport_get_cell_size (viewport), spot.y);
}
