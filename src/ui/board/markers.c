#include "ui/board/markers.h"

#include "paint/items.h"
#include "ui/board/nodes.h"

#define RING_PIXELS 7
#define LEAST_REACH 16

/* A small node for each, so that a change redraws no more of the screen than it must. */
static cairo_t *
append_around (GtkSnapshot *snapshot, const SnakeFrame *frame, int cell)
{
  SnakePoint center = snake_frame_center (frame, cell);
  int reach = MAX (3 * frame->cell_size / 2, snake_frame_pixels (frame, LEAST_REACH));
  GdkRectangle area = { (int) (center.x * frame->cell_size) - reach,
                        (int) (center.y * frame->cell_size) - reach, 2 * reach, 2 * reach };
  cairo_t *cr = NULL;
  g_autoptr (GskRenderNode) node = snake_node_new (frame, &area, &cr);

  gtk_snapshot_append_node (snapshot, node);
  cairo_scale (cr, frame->cell_size, frame->cell_size);
  return cr;
}

static void
append_ring (GtkSnapshot *snapshot, const SnakeFrame *frame, int cell, SnakeColor color)
{
  SnakePoint center = snake_frame_center (frame, cell);
  cairo_t *cr = append_around (snapshot, frame, cell);

  snake_add_circle (cr, center.x, center.y, RING_PIXELS * frame->scale / frame->cell_size);
  snake_stroke (cr, color, 1.5 * frame->scale / frame->cell_size);
  cairo_destroy (cr);
}

static void
append_crash (GtkSnapshot *snapshot, const SnakeFrame *frame, const SnakeEvent *crash)
{
  gboolean is_edge = crash->cell == SNAKE_NO_CELL;
  int cell = is_edge ? crash->from : crash->cell;
  cairo_t *cr = append_around (snapshot, frame, cell);

  snake_paint_crash (cr, frame, cell,
                     is_edge ? frame->game->players[crash->seat].heading : SNAKE_NO_DIRECTION);
  cairo_destroy (cr);
}

GskRenderNode *
snake_markers_new (const SnakeFrame *frame)
{
  const SnakeGame *game = frame->game;
  gboolean needs_rings = frame->cell_size < SNAKE_DETAIL_PIXELS * frame->scale;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  for (int i = 0; i < game->items.n_foods && needs_rings; i++)
    append_ring (snapshot, frame, game->items.foods[i], frame->theme->food);
  for (int seat = 0; seat < game->rules.seats; seat++) {
    const SnakeEvent *crash = snake_events_find (&game->events, SNAKE_EVENT_CRASHED, seat);

    if (crash != NULL)
      append_crash (snapshot, frame, crash);
    else if (needs_rings && game->players[seat].body.length > 0)
      append_ring (snapshot, frame, snake_body_head (&game->players[seat].body),
                   frame->theme->text);
  }
  return gtk_snapshot_free_to_node (snapshot);
}
