#include "paint/blocks.h"

#include "paint/coat.h"

void
snake_add_block (cairo_t *cr, const SnakeFrame *frame, SnakePoint center, double size, double inset)
{
  const SnakeTheme *theme = frame->look->theme;
  double half = (0.5 - snake_frame_snap (frame, theme->gap)) * size - inset;

  if (half <= 0)
    return;
  if (!snake_frame_is_detailed (frame))
    cairo_rectangle (cr, center.x - half, center.y - half, 2 * half, 2 * half);
  else if (theme->build == SNAKE_BUILD_SQUARES)
    snake_add_rounded (cr, center.x - half, center.y - half, 2 * half, 2 * half,
                       CLAMP (theme->rounding - inset, 0, half));
  else
    snake_add_circle (cr, center.x, center.y, half);
}

double
snake_get_block_outline (const SnakeFrame *frame)
{
  return snake_frame_snap (frame, frame->look->theme->shade > 0 ? 0.06 : 0.1);
}

static SnakeColor
get_color (const SnakeFigure *figure, const SnakeSegment *segment)
{
  static const SnakeColor beads[] = { 0x3584E4, 0x2EC27E, 0xFF7800, 0xC061CB,
                                      0xF66FA8, 0x23B5C9, 0xFFFFFF, 0x8A6BE8 };
  const SnakeFrame *frame = figure->frame;
  /* Segments are numbered afresh when the ends change places, but stay in their cells. */
  int bead = snake_figure_has_tail_face (figure)
                 ? (int) segment->center.y * SNAKE_MAX_SIDE + (int) segment->center.x
                 : segment->content.serial;

  if (!frame->look->theme->rainbow || frame->game->rules.seats > 1)
    return frame->look->colors.seats[snake_frame_get_owner (frame, figure->seat)];
  return beads[snake_hash (frame->game->items.seed, bead) % G_N_ELEMENTS (beads)];
}

static SnakeCoat
get_coat (const SnakeFigure *figure, const SnakeSegment *segment)
{
  return snake_coat_get (figure->frame, figure->seat, get_color (figure, segment),
                         segment->content.turns_to_stone);
}

/* The last block shrinks as the tail leaves it. What has a face is drawn apart. */
static double
get_size (const SnakeFigure *figure, const SnakeSegment *segment)
{
  if (snake_figure_is_head (figure, segment) ||
      (snake_figure_has_tail_face (figure) && segment->content.serial <= figure->tail))
    return 0;
  return MIN (1, segment->content.serial + 1 - figure->tail);
}

/* Neighbours of one colour share a fill, which is cheaper. */
static void
paint_layer (cairo_t *cr,
             const SnakeFigure *figure,
             const SnakeSegment *segments,
             int n_segments,
             double inset,
             gboolean is_edge)
{
  for (int i = 0; i < n_segments; i++) {
    const SnakeSegment *segment = &segments[i];

    snake_add_block (cr, figure->frame, segment->center, get_size (figure, segment), inset);
    if (i + 1 == n_segments || get_color (figure, segment + 1) != get_color (figure, segment))
      snake_fill (cr, is_edge ? get_coat (figure, segment).edge : get_coat (figure, segment).fill);
  }
}

void
snake_paint_blocks (cairo_t *cr,
                    const SnakeFigure *figure,
                    const SnakeSegment *segments,
                    int n_segments)
{
  const SnakeFrame *frame = figure->frame;
  double outline = get_coat (figure, segments).has_edge ? snake_get_block_outline (frame) : 0;

  if (outline > 0)
    paint_layer (cr, figure, segments, n_segments, 0, TRUE);
  paint_layer (cr, figure, segments, n_segments, outline, FALSE);

  /* A block has no room to swell, so a lump shows through it. */
  for (int i = 0; i < n_segments; i++) {
    double swelling = snake_figure_get_swelling (figure, segments[i].content.serial);

    if (swelling > 0)
      snake_add_block (cr, frame, segments[i].center,
                       0.62 * sqrt (swelling) * get_size (figure, &segments[i]), 0);
  }
  snake_fill_translucent (cr, frame->look->colors.board, 0.6);
}
