#include "paint/painter.h"

#include "paint/body.h"
#include "paint/ground.h"
#include "paint/head.h"
#include "paint/items.h"
#include "paint/movers.h"
#include "paint/walls.h"

#define LARGEST_SHRUNK_CELL 5

static void
add_distinct (int *cells, int *n_cells, int cell)
{
  for (int i = 0; i < *n_cells; i++)
    if (cells[i] == cell)
      return;
  if (cell != SNAKE_NO_CELL)
    cells[(*n_cells)++] = cell;
}

/* Adds the cells that reach into the stretch from the place @front back to @back. */
static void
add_stretch (int *cells, int *n_cells, const SnakeBody *body, double front, double back)
{
  int first = MAX (0, body->head_serial - (int) floor (front + 0.5));
  int last = MIN (body->length - 1, body->head_serial - (int) ceil (back - 0.5));

  for (int distance = first; distance <= last; distance++)
    add_distinct (cells, n_cells, snake_body_at (body, distance));
}

int
snake_list_live_cells (const SnakeFrame *frame, int cells[SNAKE_MAX_LIVE_CELLS])
{
  const SnakeGame *game = frame->game;
  int n_cells = 0;

  for (int seat = 0; seat < game->n_snakes; seat++) {
    const SnakeBody *body = &game->players[seat].body;
    const SnakeLump *lumps = frame->poses[seat].lumps;
    int tail = body->head_serial - body->length + 1;

    add_stretch (cells, &n_cells, body, body->head_serial, body->head_serial);
    for (const SnakeLump *lump = lumps; lump < lumps + SNAKE_MAX_LUMPS; lump++)
      if (lump->size > 0)
        add_stretch (cells, &n_cells, body, lump->place + SNAKE_LUMP_REACH,
                     lump->place - SNAKE_LUMP_REACH);
    add_stretch (cells, &n_cells, body, tail + SNAKE_TAPER_SEGMENTS - 1, tail);
    add_distinct (cells, &n_cells, snake_find_vacated_cell (game, seat));
  }

  for (int i = 0; i < frame->n_hidden; i++)
    add_distinct (cells, &n_cells, frame->hidden[i]);
  add_distinct (cells, &n_cells, game->items.bonus);
  return n_cells;
}

static gboolean
shows_item (const SnakeFrame *frame, int cell)
{
  SnakeCell content = frame->game->board.cells[cell];

  return content.kind != SNAKE_CELL_EMPTY && content.kind != SNAKE_CELL_BODY &&
         content.kind != SNAKE_CELL_WALL && !snake_is_mover (frame->game, content) &&
         !snake_frame_hides (frame, cell);
}

int
snake_list_dependent_cells (const SnakeBoard *board, int cell, int cells[SNAKE_N_DIRECTIONS])
{
  int n_cells = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int beside = snake_board_adjacent (board, cell, direction);

    if (beside != SNAKE_NO_CELL && board->cells[beside].kind == SNAKE_CELL_WALL)
      cells[n_cells++] = beside;
  }
  return n_cells;
}

void
snake_clip_to_cells (cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells)
{
  for (int i = 0; i < n_cells; i++) {
    SnakePoint center = snake_frame_center (frame, cells[i]);

    cairo_rectangle (cr, (center.x - 0.5) * frame->cell_size, (center.y - 0.5) * frame->cell_size,
                     frame->cell_size, frame->cell_size);
  }
  cairo_clip (cr);
}

void
snake_paint_cells (
    cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells, gboolean snakes_only)
{
  cairo_save (cr);
  cairo_scale (cr, frame->cell_size, frame->cell_size);
  if (!snakes_only) {
    snake_paint_walls (cr, frame, cells, n_cells);
    for (int i = 0; i < n_cells; i++)
      if (shows_item (frame, cells[i]))
        snake_paint_item (cr, frame, snake_frame_center (frame, cells[i]),
                          frame->game->board.cells[cells[i]], 1);
  }
  for (int seat = 0; seat < frame->game->n_snakes; seat++)
    snake_paint_body (cr, frame, seat, cells, n_cells);
  cairo_restore (cr);
}

GBytes *
snake_get_cells_key (const SnakeFrame *frame, const int *cells, int n_cells)
{
  g_autoptr (GArray) key = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean is_blank = FALSE;

  for (int i = 0; i < n_cells; i++) {
    SnakeCell content = frame->game->board.cells[cells[i]];

    /* A tail leaves a stone behind at step after step. Other things are seldom in a live cell. */
    if (content.kind == SNAKE_CELL_STONE)
      g_array_append_vals (key, (const int[]){ -1 - i, content.tag }, 2);
    else if (shows_item (frame, cells[i]) || content.kind == SNAKE_CELL_WALL)
      return NULL;
  }
  for (int seat = 0; seat < frame->game->n_snakes; seat++)
    if (!snake_add_body_key (key, frame, seat, cells, n_cells))
      return NULL;

  /* The cells themselves decide the size of the picture, and where it is clipped. */
  is_blank = key->len == 0;
  for (int i = 0; i < n_cells && !is_blank; i++)
    g_array_append_val (key, (int){ cells[i] - cells[0] });
  return g_bytes_new (key->data, key->len * sizeof (int));
}

void
snake_paint_placed_movers (cairo_t *cr, const SnakeFrame *frame)
{
  SnakeMover movers[SNAKE_MAX_MOVERS];
  int n_movers = snake_list_movers (frame, movers);

  for (int i = 0; i < n_movers; i++) {
    cairo_save (cr);
    cairo_scale (cr, frame->cell_size, frame->cell_size);
    cairo_translate (cr, movers[i].center.x, movers[i].center.y);
    snake_paint_mover (cr, frame, movers[i].content);
    cairo_restore (cr);
  }
}

static void
paint_face_at (
    cairo_t *cr, const SnakeFrame *frame, int seat, SnakeFace face, const SnakeHeadPlace *place)
{
  cairo_save (cr);
  cairo_scale (cr, frame->cell_size, frame->cell_size);
  cairo_rectangle (cr, place->clip.x, place->clip.y, place->clip.width, place->clip.height);
  cairo_clip (cr);
  cairo_translate (cr, place->center.x, place->center.y);
  snake_paint_head (cr, frame, seat, face);
  cairo_restore (cr);
}

void
snake_paint_placed_head (cairo_t *cr, const SnakeFrame *frame, int seat)
{
  SnakeHeadPlace places[2];

  for (int i = snake_locate_tail_face (frame, seat, places) - 1; i >= 0; i--)
    paint_face_at (cr, frame, seat, frame->poses[seat].tail_face, &places[i]);
  for (int i = snake_locate_head (frame, seat, places) - 1; i >= 0; i--)
    paint_face_at (cr, frame, seat, frame->poses[seat].face, &places[i]);
}

static void
paint_whole_pixels (
    cairo_t *cr, const SnakeGame *game, const SnakeLook *look, int width, int height, int scale)
{
  const SnakeBoard *board = &game->board;
  g_autofree int *cells = g_new0 (int, board->n_cells);
  SnakeFrame frame = {
    .game = game,
    .look = look,
    .progress = 1,
    .cell_size = MAX (1, MIN ((width - 2 * SNAKE_PICTURE_MARGIN) * scale / board->columns,
                              (height - 2 * SNAKE_PICTURE_MARGIN) * scale / board->rows)),
    .scale = scale,
  };
  cairo_pattern_t *ground = snake_ground_pattern_new (&frame);

  for (int seat = 0; seat < game->n_snakes; seat++)
    frame.poses[seat] = snake_pose_at_rest (game, seat, 1, game->players[seat].heading);
  for (int cell = 0; cell < board->n_cells; cell++)
    cells[cell] = cell;

  cairo_save (cr);
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_translate (cr, floor ((width * scale - board->columns * frame.cell_size) / 2.0),
                   floor ((height * scale - board->rows * frame.cell_size) / 2.0));
  snake_paint_ground (cr, &frame, ground, SNAKE_PICTURE_MARGIN * scale);
  cairo_pattern_destroy (ground);
  snake_paint_cells (cr, &frame, cells, board->n_cells, FALSE);
  snake_paint_placed_movers (cr, &frame);
  for (int seat = 0; seat < game->n_snakes; seat++)
    snake_paint_placed_head (cr, &frame, seat);
  cairo_restore (cr);
}

/* Tiny cells of whole pixels could leave half of the room empty. So such a board is painted a size
 * too large, and shrunk. */
void
snake_paint_picture (
    cairo_t *cr, const SnakeGame *game, const SnakeLook *look, int width, int height, int scale)
{
  double cell_size = MIN ((width - 2.0 * SNAKE_PICTURE_MARGIN) * scale / game->board.columns,
                          (height - 2.0 * SNAKE_PICTURE_MARGIN) * scale / game->board.rows);
  double zoom = ceil (cell_size) / cell_size;
  int large_width = (int) ceil (width * zoom);
  int large_height = (int) ceil (height * zoom);
  cairo_surface_t *surface = NULL;
  cairo_t *large = NULL;

  if (cell_size >= LARGEST_SHRUNK_CELL || zoom == 1) {
    paint_whole_pixels (cr, game, look, width, height, scale);
    return;
  }

  surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, large_width * scale, large_height * scale);
  large = cairo_create (surface);
  cairo_scale (large, scale, scale);
  paint_whole_pixels (large, game, look, large_width, large_height, scale);
  cairo_destroy (large);

  cairo_save (cr);
  cairo_scale (cr, (double) width / (large_width * scale),
               (double) height / (large_height * scale));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (surface);
}
