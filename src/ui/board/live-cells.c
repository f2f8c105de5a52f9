#include "ui/board/live-cells.h"

#include "paint/painter.h"
#include "ui/board/nodes.h"

/* A tail crosses a cell in this many moves. More would be no smoother, and would fill the cache. */
#define PHASES 12

/* Each node has a price, so cells that follow each other share one. */
typedef struct {
  const int *cells;
  int n_cells;
  GdkRectangle area;
} Run;

static Run
find_run (const SnakeFrame *frame, const int *cells, int n_cells)
{
  Run run = { cells, 1, snake_get_cell_area (frame, cells[0]) };
  GdkRectangle last = run.area;

  for (; run.n_cells < n_cells; run.n_cells++) {
    GdkRectangle next = snake_get_cell_area (frame, cells[run.n_cells]);

    if (ABS (next.x - last.x) + ABS (next.y - last.y) != frame->cell_size)
      break;
    gdk_rectangle_union (&run.area, &next, &run.area);
    last = next;
  }
  return run;
}

static void
paint_run (cairo_t *cr, const SnakeFrame *frame, const Run *run, gboolean snakes_only)
{
  if (run->n_cells * frame->cell_size * frame->cell_size < run->area.width * run->area.height)
    snake_clip_to_cells (cr, frame, run->cells, run->n_cells);
  snake_paint_cells (cr, frame, run->cells, run->n_cells, snakes_only);
}

static void
snapshot_run (SnakeSpriteCache *cache,
              const SnakeFrame *frame,
              const Run *run,
              gboolean snakes_only,
              GtkSnapshot *snapshot)
{
  g_autoptr (GBytes) key = snake_get_cells_key (frame, run->cells, run->n_cells);
  GdkRectangle size = { 0, 0, run->area.width, run->area.height };
  GskRenderNode *node = NULL;
  cairo_t *cr = NULL;

  if (key == NULL) {
    cr = snake_sprite_begin (&run->area);
    paint_run (cr, frame, run, snakes_only);
    snake_sprite_append (cr, frame, run->area, snapshot);
    return;
  }
  if (g_bytes_get_size (key) == 0)
    return;

  node = snake_sprite_cache_find (cache, key);
  if (node == NULL) {
    cr = snake_sprite_begin (&run->area);
    paint_run (cr, frame, run, snakes_only);
    node = snake_sprite_cache_add (cache, key, cr, frame, &size);
  }
  snake_node_append_at (snapshot, frame, node, run->area.x, run->area.y);
}

void
snake_live_cells_snapshot (SnakeSpriteCache *cache,
                           const SnakeFrame *frame,
                           const int *cells,
                           int n_cells,
                           gboolean snakes_only,
                           GtkSnapshot *snapshot)
{
  SnakeFrame coarse = *frame;

  coarse.progress = round (frame->progress * PHASES) / PHASES;
  for (int i = 0; i < n_cells;) {
    Run run = find_run (frame, cells + i, n_cells - i);

    snapshot_run (cache, &coarse, &run, snakes_only, snapshot);
    i += run.n_cells;
  }
}
