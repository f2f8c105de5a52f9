#include "ui/board/tiles.h"

#define TILE_PIXELS 96
#define MAX_SPAN 16

typedef struct {
  GskRenderNode *node; /* NULL when there is nothing to draw */
  gboolean is_current;
} Tile;

struct SnakeTiles {
  gboolean snakes_only;
  int span; /* cells along the side of a tile */
  int across;
  int n_tiles;
  Tile *tiles;
  GskRenderNode *all_tiles;

  int steps_seen;
  guint changes_seen;
  int live[SNAKE_MAX_LIVE_CELLS];
  int n_live;
  guint8 *is_live;
  guint8 *is_in_tile; /* whether the cell's tile shows anything in it */
};

SnakeTiles *
snake_tiles_new (const SnakeFrame *frame, gboolean snakes_only)
{
  const SnakeBoard *board = &frame->game->board;
  SnakeTiles *tiles = g_new0 (SnakeTiles, 1);

  tiles->snakes_only = snakes_only;
  tiles->span = CLAMP (TILE_PIXELS / frame->cell_size, 2, MAX_SPAN);
  tiles->across = (board->columns + tiles->span - 1) / tiles->span;
  tiles->n_tiles = tiles->across * ((board->rows + tiles->span - 1) / tiles->span);
  tiles->tiles = g_new0 (Tile, tiles->n_tiles);
  tiles->steps_seen = -1;
  tiles->changes_seen = board->n_changes;
  tiles->is_live = g_new0 (guint8, board->n_cells);
  tiles->is_in_tile = g_new0 (guint8, board->n_cells);
  return tiles;
}

void
snake_tiles_free (SnakeTiles *tiles)
{
  for (int i = 0; i < tiles->n_tiles; i++)
    g_clear_pointer (&tiles->tiles[i].node, gsk_render_node_unref);
  g_clear_pointer (&tiles->all_tiles, gsk_render_node_unref);
  g_free (tiles->tiles);
  g_free (tiles->is_live);
  g_free (tiles->is_in_tile);
  g_free (tiles);
}

static gboolean
belongs_in_tile (const SnakeTiles *tiles, const SnakeBoard *board, int cell)
{
  return board->cells[cell].kind != SNAKE_CELL_EMPTY && !tiles->is_live[cell];
}

static void
invalidate (SnakeTiles *tiles, const SnakeBoard *board, int cell)
{
  if (tiles->is_in_tile[cell] || belongs_in_tile (tiles, board, cell))
    tiles
        ->tiles[cell / board->columns / tiles->span * tiles->across +
                cell % board->columns / tiles->span]
        .is_current = FALSE;
}

static void
catch_up (SnakeTiles *tiles, const SnakeGame *game)
{
  const SnakeBoard *board = &game->board;
  SnakeTiles before = *tiles;

  for (int i = 0; i < before.n_live; i++)
    tiles->is_live[before.live[i]] = FALSE;
  tiles->n_live = snake_list_live_cells (game, tiles->live);
  for (int i = 0; i < tiles->n_live; i++) {
    tiles->is_live[tiles->live[i]] = TRUE;
    invalidate (tiles, board, tiles->live[i]);
  }
  for (int i = 0; i < before.n_live; i++)
    invalidate (tiles, board, before.live[i]);

  if (board->n_changes - tiles->changes_seen > SNAKE_CHANGE_LOG_SIZE) {
    for (int i = 0; i < tiles->n_tiles; i++)
      tiles->tiles[i].is_current = FALSE;
  } else {
    for (guint change = tiles->changes_seen; change != board->n_changes; change++)
      invalidate (tiles, board, board->changes[change % SNAKE_CHANGE_LOG_SIZE]);
  }
  tiles->changes_seen = board->n_changes;
  tiles->steps_seen = game->steps;
}

/* A node's bounds are its clip, and also what is redrawn on screen when it is replaced. */
static GskRenderNode *
paint_node (const SnakeTiles *tiles, const SnakeFrame *frame, const int *cells, int n_cells)
{
  int columns = frame->game->board.columns;
  GdkRectangle box = { cells[0] % columns, cells[0] / columns, 1, 1 };
  graphene_rect_t bounds;
  GskRenderNode *node = NULL;
  cairo_t *cr = NULL;

  for (int i = 1; i < n_cells; i++)
    gdk_rectangle_union (&box, &(GdkRectangle){ cells[i] % columns, cells[i] / columns, 1, 1 },
                         &box);
  graphene_rect_scale (&GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height),
                       (float) frame->cell_size, (float) frame->cell_size, &bounds);

  node = gsk_cairo_node_new (&bounds);
  cr = gsk_cairo_node_get_draw_context (node);
  snake_paint_cells (cr, frame, cells, n_cells, tiles->snakes_only);
  cairo_destroy (cr);
  return node;
}

static void
repaint_tile (SnakeTiles *tiles, const SnakeFrame *frame, int index)
{
  const SnakeBoard *board = &frame->game->board;
  Tile *tile = &tiles->tiles[index];
  int left = index % tiles->across * tiles->span;
  int top = index / tiles->across * tiles->span;
  int cells[MAX_SPAN * MAX_SPAN];
  int n_cells = 0;

  for (int y = top; y < MIN (top + tiles->span, board->rows); y++) {
    for (int x = left; x < MIN (left + tiles->span, board->columns); x++) {
      int cell = y * board->columns + x;

      tiles->is_in_tile[cell] = belongs_in_tile (tiles, board, cell);
      if (tiles->is_in_tile[cell])
        cells[n_cells++] = cell;
    }
  }

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  tile->node = n_cells > 0 ? paint_node (tiles, frame, cells, n_cells) : NULL;
  tile->is_current = TRUE;
}

static void
refresh (SnakeTiles *tiles, const SnakeFrame *frame)
{
  g_autofree GskRenderNode **nodes = g_new (GskRenderNode *, tiles->n_tiles);
  guint n_nodes = 0;

  catch_up (tiles, frame->game);
  for (int i = 0; i < tiles->n_tiles; i++) {
    if (!tiles->tiles[i].is_current)
      repaint_tile (tiles, frame, i);
    if (tiles->tiles[i].node != NULL)
      nodes[n_nodes++] = tiles->tiles[i].node;
  }
  g_clear_pointer (&tiles->all_tiles, gsk_render_node_unref);
  tiles->all_tiles = gsk_container_node_new (nodes, n_nodes);
}

void
snake_tiles_snapshot (SnakeTiles *tiles, const SnakeFrame *frame, GtkSnapshot *snapshot)
{
  if (tiles->steps_seen != frame->game->steps)
    refresh (tiles, frame);

  gtk_snapshot_append_node (snapshot, tiles->all_tiles);
  for (int i = 0; i < tiles->n_live; i++) {
    g_autoptr (GskRenderNode) node = paint_node (tiles, frame, &tiles->live[i], 1);

    gtk_snapshot_append_node (snapshot, node);
  }
}
