#include "paint/painter.h"

#include "paint/ground.h"
#include "paint/items.h"
#include "paint/walls.h"

#define PICTURE_MARGIN 2

static gboolean
is_item (SnakeCellKind kind)
{
  return kind != SNAKE_CELL_EMPTY && !snake_cell_traits[kind].is_solid;
}

static gboolean
is_fresh (const SnakeGame *game, int cell)
{
  return game->steps > 0 && game->board.cells[cell].serial == game->steps;
}

static void
add_distinct (int *cells, int *n_cells, int cell)
{
  for (int i = 0; i < *n_cells; i++)
    if (cells[i] == cell)
      return;
  if (cell != SNAKE_NO_CELL)
    cells[(*n_cells)++] = cell;
}

int
snake_list_live_cells (const SnakeGame *game, int cells[SNAKE_MAX_LIVE_CELLS])
{
  const SnakeItems *items = &game->items;
  int n_cells = 0;

  for (int seat = 0; seat < game->rules.seats; seat++) {
    const SnakeBody *body = &game->players[seat].body;

    for (int i = 0; i < MIN (SNAKE_LIVE_HEAD_SEGMENTS, body->length); i++)
      add_distinct (cells, &n_cells, snake_body_at (body, i));
    for (int i = MAX (0, body->length - SNAKE_LIVE_TAIL_SEGMENTS); i < body->length; i++)
      add_distinct (cells, &n_cells, snake_body_at (body, i));
    add_distinct (cells, &n_cells, snake_find_vacated_cell (game, seat));
  }

  for (int i = 0; i < items->n_foods; i++)
    if (is_fresh (game, items->foods[i]))
      add_distinct (cells, &n_cells, items->foods[i]);
  for (int i = 0; i < items->n_poisons; i++)
    if (is_fresh (game, items->poisons[i]))
      add_distinct (cells, &n_cells, items->poisons[i]);
  add_distinct (cells, &n_cells, items->bonus);
  return n_cells;
}

/* An item grows into its cell, and shrinks as a head closes over it. */
static void
paint_items (cairo_t *cr, const SnakeFrame *frame, int cell)
{
  const SnakeGame *game = frame->game;
  SnakeCell content = game->board.cells[cell];
  double left = 1 - frame->progress;

  if (is_item (content.kind)) {
    snake_paint_item (cr, frame, cell, content, is_fresh (game, cell) ? 1 - left * left : 1);
  } else if (content.kind == SNAKE_CELL_BODY) {
    const SnakeEvent *meal = snake_events_find (&game->events, SNAKE_EVENT_ATE, content.tag);

    if (meal != NULL && meal->cell == cell)
      snake_paint_item (cr, frame, cell, meal->content, sqrt (left));
  }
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
      paint_items (cr, frame, cells[i]);
  }
  for (int seat = 0; seat < frame->game->rules.seats; seat++)
    snake_paint_snake (cr, frame, seat, cells, n_cells);
  cairo_restore (cr);
}

void
snake_paint_picture (
    cairo_t *cr, const SnakeGame *game, const SnakeTheme *theme, int width, int height, int scale)
{
  const SnakeBoard *board = &game->board;
  g_autofree int *cells = g_new0 (int, board->n_cells);
  SnakeFrame frame = {
    .game = game,
    .theme = theme,
    .progress = 1,
    .cell_size = MAX (1, MIN ((width - 2 * PICTURE_MARGIN) * scale / board->columns,
                              (height - 2 * PICTURE_MARGIN) * scale / board->rows)),
    .scale = scale,
  };
  cairo_pattern_t *ground = snake_ground_pattern_new (&frame);

  for (int seat = 0; seat < game->rules.seats; seat++)
    frame.aims[seat] = game->players[seat].heading;
  for (int cell = 0; cell < board->n_cells; cell++)
    cells[cell] = cell;

  cairo_save (cr);
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_translate (cr, floor ((width * scale - board->columns * frame.cell_size) / 2.0),
                   floor ((height * scale - board->rows * frame.cell_size) / 2.0));
  snake_paint_ground (cr, &frame, ground, PICTURE_MARGIN * scale);
  cairo_pattern_destroy (ground);
  snake_paint_cells (cr, &frame, cells, board->n_cells, FALSE);

  cairo_restore (cr);
}
