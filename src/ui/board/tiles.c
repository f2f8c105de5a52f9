#include "ui/board/tiles.h"

#include "paint/ground.h"
#include "ui/board/live-cells.h"
#include "ui/board/nodes.h"

/* Every tile costs a little in every frame, and a changed one is redrawn on screen whole. So tiles
 * grow with the board, within limits in GTK's pixels. */
#define TILES_A_SIDE 6
#define SMALLEST_TILE 144
#define LARGEST_TILE 320

typedef struct {
  GdkRectangle pixels;
  cairo_surface_t *image; /* NULL until there is something to show */
  GskRenderNode *node;
  GArray *stale; /* cells to repaint */
  guint border_seen;
} Tile;

enum {
  IS_LIVE = 1 << 0,
  IS_STALE = 1 << 1,
  IS_IN_TILE = 1 << 2, /* its tile shows more there than the ground */
  IS_WALL = 1 << 3,    /* as last noted */
};

struct SnakeTiles {
  cairo_pattern_t *ground; /* NULL for snakes only */
  int span;                /* cells along the side of a tile */
  int across;
  int n_tiles;
  Tile *tiles;
  GdkRectangle view; /* in tiles */
  guint border_version;
  GskRenderNode *all_tiles;
  gboolean is_stale; /* any of them */

  guint8 *flags; /* for each cell */
  int steps_seen;
  guint changes_seen;
  int live[SNAKE_MAX_LIVE_CELLS];
  int n_live;
  SnakeSpriteCache *sprites; /* of live cells */
};

static void
lay_out (SnakeTiles *tiles, const SnakeFrame *frame, int index)
{
  const SnakeBoard *board = &frame->game->board;
  Tile *tile = &tiles->tiles[index];
  int left = index % tiles->across * tiles->span;
  int top = index / tiles->across * tiles->span;
  int right = MIN (left + tiles->span, board->columns);
  int bottom = MIN (top + tiles->span, board->rows);
  int margin = snake_frame_pixels (frame, SNAKE_BOARD_MARGIN);

  tile->pixels.x = left > 0 ? left * frame->cell_size : -margin;
  tile->pixels.y = top > 0 ? top * frame->cell_size : -margin;
  tile->pixels.width =
      right * frame->cell_size + (right == board->columns ? margin : 0) - tile->pixels.x;
  tile->pixels.height =
      bottom * frame->cell_size + (bottom == board->rows ? margin : 0) - tile->pixels.y;
  tile->stale = g_array_new (FALSE, FALSE, sizeof (int));
}

SnakeTiles *
snake_tiles_new (const SnakeFrame *frame, gboolean snakes_only)
{
  const SnakeBoard *board = &frame->game->board;
  SnakeTiles *tiles = g_new0 (SnakeTiles, 1);
  double side = MAX (board->columns, board->rows) * frame->cell_size / frame->scale / TILES_A_SIDE;

  tiles->ground = snakes_only ? NULL : snake_ground_pattern_new (frame);
  tiles->span = MAX (1, snake_frame_pixels (frame, CLAMP (side, SMALLEST_TILE, LARGEST_TILE)) /
                            frame->cell_size);
  tiles->across = (board->columns + tiles->span - 1) / tiles->span;
  tiles->n_tiles = tiles->across * ((board->rows + tiles->span - 1) / tiles->span);
  tiles->tiles = g_new0 (Tile, tiles->n_tiles);
  tiles->view = (GdkRectangle){ 0, 0, tiles->across, tiles->n_tiles / tiles->across };
  tiles->flags = g_new0 (guint8, board->n_cells);
  tiles->sprites = snake_sprite_cache_new ();
  tiles->steps_seen = -1;
  tiles->is_stale = TRUE;
  for (int i = 0; i < tiles->n_tiles; i++)
    lay_out (tiles, frame, i);
  return tiles;
}

void
snake_tiles_free (SnakeTiles *tiles)
{
  for (int i = 0; i < tiles->n_tiles; i++) {
    g_clear_pointer (&tiles->tiles[i].node, gsk_render_node_unref);
    cairo_surface_destroy (tiles->tiles[i].image);
    g_array_unref (tiles->tiles[i].stale);
  }
  g_clear_pointer (&tiles->all_tiles, gsk_render_node_unref);
  cairo_pattern_destroy (tiles->ground);
  snake_sprite_cache_free (tiles->sprites);
  g_free (tiles->tiles);
  g_free (tiles->flags);
  g_free (tiles);
}

static gboolean
belongs_in_tile (const SnakeTiles *tiles, const SnakeBoard *board, int cell)
{
  SnakeCellKind kind = board->cells[cell].kind;

  return !(tiles->flags[cell] & IS_LIVE) &&
         (tiles->ground != NULL ? kind != SNAKE_CELL_EMPTY : kind == SNAKE_CELL_BODY);
}

static void
invalidate (SnakeTiles *tiles, const SnakeBoard *board, int cell)
{
  if (!(tiles->flags[cell] & IS_STALE) &&
      ((tiles->flags[cell] & IS_IN_TILE) || belongs_in_tile (tiles, board, cell))) {
    int index =
        cell / board->columns / tiles->span * tiles->across + cell % board->columns / tiles->span;

    tiles->flags[cell] |= IS_STALE;
    tiles->is_stale = TRUE;
    g_array_append_val (tiles->tiles[index].stale, cell);
  }
}

static void
note_change (SnakeTiles *tiles, const SnakeBoard *board, int cell)
{
  gboolean was_wall = (tiles->flags[cell] & IS_WALL) != 0;
  int dependents[SNAKE_N_DIRECTIONS];

  invalidate (tiles, board, cell);
  if (was_wall == (board->cells[cell].kind == SNAKE_CELL_WALL))
    return;

  tiles->flags[cell] ^= IS_WALL;
  for (int i = snake_list_dependent_cells (board, cell, dependents); i > 0; i--)
    invalidate (tiles, board, dependents[i - 1]);
}

static void
set_live_cells (SnakeTiles *tiles, const SnakeBoard *board, const int *live, int n_live)
{
  for (int i = 0; i < tiles->n_live; i++)
    tiles->flags[tiles->live[i]] &= ~IS_LIVE;
  for (int i = 0; i < n_live; i++) {
    tiles->flags[live[i]] |= IS_LIVE;
    invalidate (tiles, board, live[i]);
  }
  for (int i = 0; i < tiles->n_live; i++)
    invalidate (tiles, board, tiles->live[i]);

  memcpy (tiles->live, live, n_live * sizeof (int));
  tiles->n_live = n_live;
}

static void
note_changes (SnakeTiles *tiles, const SnakeGame *game)
{
  const SnakeBoard *board = &game->board;

  /* After a seek backward, the unsigned difference is huge too. */
  if (tiles->steps_seen < 0 || board->n_changes - tiles->changes_seen > SNAKE_CHANGE_LOG_SIZE) {
    for (int cell = 0; cell < board->n_cells; cell++)
      note_change (tiles, board, cell);
  } else {
    for (guint change = tiles->changes_seen; change != board->n_changes; change++)
      note_change (tiles, board, board->changes[change % SNAKE_CHANGE_LOG_SIZE]);
  }
  tiles->changes_seen = board->n_changes;
  tiles->steps_seen = game->steps;
}

static void
clear (cairo_t *cr)
{
  cairo_set_operator (cr, CAIRO_OPERATOR_CLEAR);
  cairo_paint (cr);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}

static gboolean
has_stale_border (const SnakeTiles *tiles, const SnakeFrame *frame, const Tile *tile)
{
  const GdkRectangle *area = &tile->pixels;

  return tile->border_seen != tiles->border_version &&
         (area->x < 0 || area->y < 0 ||
          area->x + area->width > frame->game->board.columns * frame->cell_size ||
          area->y + area->height > frame->game->board.rows * frame->cell_size);
}

static void
repaint_border (cairo_t *cr, const SnakeTiles *tiles, const SnakeFrame *frame)
{
  int width = frame->game->board.columns * frame->cell_size;
  int height = frame->game->board.rows * frame->cell_size;
  int margin = snake_frame_pixels (frame, SNAKE_BOARD_MARGIN);

  cairo_save (cr);
  cairo_rectangle (cr, -margin, -margin, width + 2 * margin, height + 2 * margin);
  cairo_rectangle (cr, width, 0, -width, height); /* wound backward, so a hole */
  cairo_clip (cr);
  clear (cr);
  snake_paint_ground (cr, frame, tiles->ground, margin);
  cairo_restore (cr);
}

static void
repaint (SnakeTiles *tiles, const SnakeFrame *frame, Tile *tile)
{
  int *cells = (int *) tile->stale->data;
  gboolean is_new = tile->image == NULL;
  cairo_t *cr = NULL;
  int n_shown = 0;

  if (is_new)
    tile->image =
        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, tile->pixels.width, tile->pixels.height);
  cr = cairo_create (tile->image);
  cairo_translate (cr, -tile->pixels.x, -tile->pixels.y);
  if (!is_new && has_stale_border (tiles, frame, tile))
    repaint_border (cr, tiles, frame);
  tile->border_seen = tiles->border_version;
  if (!is_new) {
    snake_clip_to_cells (cr, frame, cells, (int) tile->stale->len);
    clear (cr);
  }
  if (tiles->ground != NULL)
    snake_paint_ground (cr, frame, tiles->ground, snake_frame_pixels (frame, SNAKE_BOARD_MARGIN));

  for (guint i = 0; i < tile->stale->len; i++) {
    tiles->flags[cells[i]] &= IS_LIVE | IS_WALL;
    if (belongs_in_tile (tiles, &frame->game->board, cells[i])) {
      tiles->flags[cells[i]] |= IS_IN_TILE;
      cells[n_shown++] = cells[i];
    }
  }
  snake_paint_cells (cr, frame, cells, n_shown, tiles->ground == NULL);
  cairo_destroy (cr);

  g_array_set_size (tile->stale, 0);
  g_clear_pointer (&tile->node, gsk_render_node_unref);
  tile->node = snake_node_new_for_image (frame, &tile->pixels, tile->image);
}

/* Counts row by row through the view. */
static Tile *
get_shown_tile (const SnakeTiles *tiles, int index)
{
  const GdkRectangle *view = &tiles->view;

  return &tiles->tiles[(view->y + index / view->width) * tiles->across + view->x +
                       index % view->width];
}

static void
refresh (SnakeTiles *tiles, const SnakeFrame *frame)
{
  int n_shown = tiles->view.width * tiles->view.height;
  g_autofree GskRenderNode **nodes = g_new (GskRenderNode *, n_shown);
  guint n_nodes = 0;

  for (int i = 0; i < n_shown; i++) {
    Tile *tile = get_shown_tile (tiles, i);

    if (tile->stale->len > 0 || has_stale_border (tiles, frame, tile) ||
        (tile->node == NULL && tiles->ground != NULL))
      repaint (tiles, frame, tile);
    if (tile->node != NULL)
      nodes[n_nodes++] = tile->node;
  }
  g_clear_pointer (&tiles->all_tiles, gsk_render_node_unref);
  tiles->all_tiles = gsk_container_node_new (nodes, n_nodes);
  tiles->is_stale = FALSE;
}

void
snake_tiles_snapshot (SnakeTiles *tiles, const SnakeFrame *frame, GtkSnapshot *snapshot)
{
  int live[SNAKE_MAX_LIVE_CELLS];
  int n_live = snake_list_live_cells (frame, live);

  set_live_cells (tiles, &frame->game->board, live, n_live);
  if (tiles->steps_seen != frame->game->steps)
    note_changes (tiles, frame->game);
  if (tiles->is_stale)
    refresh (tiles, frame);

  gtk_snapshot_append_node (snapshot, tiles->all_tiles);
  snake_live_cells_snapshot (tiles->sprites, frame, live, n_live, tiles->ground == NULL, snapshot);
}

static void
forget (SnakeTiles *tiles, const SnakeBoard *board, Tile *tile)
{
  int left = (int) (tile - tiles->tiles) % tiles->across * tiles->span;
  int top = (int) (tile - tiles->tiles) / tiles->across * tiles->span;

  g_clear_pointer (&tile->node, gsk_render_node_unref);
  g_clear_pointer (&tile->image, cairo_surface_destroy);
  for (int y = top; y < MIN (top + tiles->span, board->rows); y++)
    for (int x = left; x < MIN (left + tiles->span, board->columns); x++)
      invalidate (tiles, board, y * board->columns + x);
}

void
snake_tiles_set_view (SnakeTiles *tiles, const SnakeFrame *frame, const GdkRectangle *cells)
{
  GdkRectangle view = { cells->x / tiles->span, cells->y / tiles->span };

  view.width = (cells->x + cells->width - 1) / tiles->span + 1 - view.x;
  view.height = (cells->y + cells->height - 1) / tiles->span + 1 - view.y;
  if (gdk_rectangle_equal (&view, &tiles->view))
    return;

  for (int i = 0; i < tiles->view.width * tiles->view.height; i++) {
    Tile *tile = get_shown_tile (tiles, i);
    int index = (int) (tile - tiles->tiles);

    if (tile->image != NULL &&
        !gdk_rectangle_contains_point (&view, index % tiles->across, index / tiles->across))
      forget (tiles, &frame->game->board, tile);
  }
  tiles->view = view;
  tiles->is_stale = TRUE;
}

void
snake_tiles_invalidate_border (SnakeTiles *tiles)
{
  tiles->border_version++;
  tiles->is_stale = TRUE;
}
