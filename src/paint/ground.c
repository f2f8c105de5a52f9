#include "paint/ground.h"

static cairo_t *
begin_swatch (int size)
{
  cairo_surface_t *swatch = cairo_image_surface_create (CAIRO_FORMAT_RGB24, size, size);
  cairo_t *cr = cairo_create (swatch);

  cairo_surface_destroy (swatch);
  return cr;
}

static cairo_pattern_t *
end_swatch (cairo_t *cr)
{
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface (cairo_get_target (cr));

  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_REPEAT);
  cairo_destroy (cr);
  return pattern;
}

static cairo_pattern_t *
new_plain_pattern (const SnakeFrame *frame)
{
  int size = frame->cell_size;
  int line = snake_frame_pixels (frame, 1);
  double dot = MAX (0.06 * size, 0.9 * line);
  cairo_t *cr = begin_swatch (2 * size);

  snake_set_color (cr, frame->look->colors.board);
  cairo_paint (cr);
  for (int offset = 0; offset <= size && snake_frame_is_detailed (frame); offset += size) {
    switch (frame->look->theme->ground) {
    case SNAKE_GROUND_CHECKS:
      cairo_rectangle (cr, offset, offset, size, size);
      break;
    case SNAKE_GROUND_LINES:
      cairo_rectangle (cr, offset, 0, line, 2 * size);
      cairo_rectangle (cr, 0, offset, 2 * size, line);
      break;
    case SNAKE_GROUND_DOTS:
      snake_add_circle (cr, offset + size * 0.5, size * 0.5, dot);
      snake_add_circle (cr, offset + size * 0.5, size * 1.5, dot);
      break;
    }
  }
  snake_fill (cr, frame->look->colors.pattern);
  return end_swatch (cr);
}

static cairo_pattern_t *
new_terrain_pattern (const SnakeFrame *frame)
{
  int size = frame->cell_size;
  cairo_pattern_t *checks = new_plain_pattern (frame);
  cairo_t *cr = begin_swatch (SNAKE_GROUND_PERIOD * size);

  cairo_set_source (cr, checks);
  cairo_paint (cr);
  cairo_pattern_destroy (checks);
  for (int i = 0; i < SNAKE_GROUND_PERIOD * SNAKE_GROUND_PERIOD; i++) {
    SnakePatch patch = { frame->look->terrain_colors, i % SNAKE_GROUND_PERIOD,
                         i / SNAKE_GROUND_PERIOD, size };

    cairo_save (cr);
    cairo_scale (cr, size, size);
    cairo_translate (cr, patch.x, patch.y);
    frame->look->terrain->paint_ground (cr, &patch);
    cairo_restore (cr);
  }
  return end_swatch (cr);
}

cairo_pattern_t *
snake_ground_pattern_new (const SnakeFrame *frame)
{
  return snake_frame_shows_terrain (frame) ? new_terrain_pattern (frame)
                                           : new_plain_pattern (frame);
}

/* Whether the clip keeps clear of the border and the rounded corners. */
static gboolean
is_clear_of_border (cairo_t *cr, double width, double height, double radius)
{
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  return left >= radius && top >= radius && right <= width - radius && bottom <= height - radius;
}

/* A stretch along the top and the bottom, from one cell to before another; or along both sides. */
static void
add_gap (cairo_t *cr, const SnakeFrame *frame, gboolean is_side, int start, int end, double inset)
{
  const SnakeBoard *board = &frame->game->board;
  int size = frame->cell_size;
  double edges[] = { -inset, (is_side ? board->columns : board->rows) * size + inset };

  for (gsize i = 0; i < G_N_ELEMENTS (edges); i++) {
    if (is_side) {
      cairo_move_to (cr, edges[i], start * size);
      cairo_line_to (cr, edges[i], end * size);
    } else {
      cairo_move_to (cr, start * size, edges[i]);
      cairo_line_to (cr, end * size, edges[i]);
    }
  }
}

/* A gap has no wall in this edge, nor in the opposite one. */
static void
add_gaps (cairo_t *cr, const SnakeFrame *frame, gboolean is_side, double inset)
{
  const SnakeBoard *board = &frame->game->board;
  int length = is_side ? board->rows : board->columns;
  int start = 0;

  for (int end = 0; end <= length; end++) {
    int cell = is_side ? end * board->columns : end;

    if (end < length && snake_board_kind (board, cell) != SNAKE_CELL_WALL &&
        snake_board_kind (board,
                          snake_board_adjacent (board, cell, is_side ? SNAKE_LEFT : SNAKE_UP)) !=
            SNAKE_CELL_WALL)
      continue;
    if (start < end)
      add_gap (cr, frame, is_side, start, end, inset);
    start = end + 1;
  }
}

void
snake_paint_ground (cairo_t *cr, const SnakeFrame *frame, cairo_pattern_t *pattern, int margin)
{
  const SnakeBoard *board = &frame->game->board;
  double width = board->columns * frame->cell_size;
  double height = board->rows * frame->cell_size;
  double radius = frame->look->theme->rounding * frame->cell_size;

  if (is_clear_of_border (cr, width, height, radius)) {
    cairo_set_source (cr, pattern);
    cairo_paint (cr);
    return;
  }

  /* A solid border is an edge that kills, a dashed one an edge that wraps. A level's walls
   * show where it is closed, so only its gaps have one. */
  cairo_save (cr);
  if (!board->wraps) {
    snake_add_rounded (cr, -margin, -margin, width + 2 * margin, height + 2 * margin,
                       radius > 0 ? radius + margin : 0);
    snake_fill (cr, frame->look->colors.border);
  } else {
    double inset = margin * 0.65;

    if (frame->game->twists.wraps) {
      snake_add_rounded (cr, -inset, -inset, width + 2 * inset, height + 2 * inset,
                         radius > 0 ? radius + inset : 0);
    } else {
      add_gaps (cr, frame, FALSE, inset);
      add_gaps (cr, frame, TRUE, inset);
    }
    cairo_set_dash (cr, (double[]){ margin * 1.5 }, 1, 0);
    snake_stroke (cr, frame->look->colors.border, MAX (1, margin * 0.4));
  }

  cairo_set_source (cr, pattern);
  snake_add_rounded (cr, 0, 0, width, height, radius);
  cairo_fill (cr);
  cairo_restore (cr);
}
