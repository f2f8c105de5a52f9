#include "paint/blocks.h"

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
  return frame->look->theme->shade > 0 ? snake_frame_snap (frame, 0.06) : 0;
}

static SnakeColor
get_color (const SnakeFigure *figure, const SnakeSegment *segment)
{
  static const SnakeColor beads[] = { 0x3584E4, 0x2EC27E, 0xFF7800, 0xC061CB,
                                      0xF66FA8, 0x23B5C9, 0xFFFFFF, 0x8A6BE8 };
  const SnakeFrame *frame = figure->frame;

  if (!frame->look->theme->rainbow || frame->game->rules.seats > 1)
    return frame->look->colors.seats[figure->seat];
  return beads[snake_hash (frame->game->items.seed, segment->content.serial) %
               G_N_ELEMENTS (beads)];
}

/* The last block shrinks as the tail leaves it, and the head is drawn apart. */
static double
get_size (const SnakeFigure *figure, const SnakeSegment *segment)
{
  return snake_figure_is_head (figure, segment)
             ? 0
             : MIN (1, segment->content.serial + 1 - figure->tail);
}

/* Neighbours of one colour share a fill, which is cheaper. */
static void
paint_layer (cairo_t *cr,
             const SnakeFigure *figure,
             const SnakeSegment *segments,
             int n_segments,
             double inset,
             double brightness)
{
  for (int i = 0; i < n_segments; i++) {
    SnakeColor color = get_color (figure, &segments[i]);

    snake_add_block (cr, figure->frame, segments[i].center, get_size (figure, &segments[i]), inset);
    if (i + 1 == n_segments || get_color (figure, &segments[i + 1]) != color)
      snake_fill (cr, snake_color_mix (0, color, brightness));
  }
}

void
snake_paint_blocks (cairo_t *cr,
                    const SnakeFigure *figure,
                    const SnakeSegment *segments,
                    int n_segments)
{
  const SnakeFrame *frame = figure->frame;
  double outline = snake_get_block_outline (frame);

  if (outline > 0)
    paint_layer (cr, figure, segments, n_segments, 0, frame->look->theme->shade);
  paint_layer (cr, figure, segments, n_segments, outline, 1);

  /* A block has no room to swell, so a lump shows through it. */
  for (int i = 0; i < n_segments; i++) {
    double swelling = snake_figure_get_swelling (figure, segments[i].content.serial);

    if (swelling > 0)
      snake_add_block (cr, frame, segments[i].center,
                       0.62 * sqrt (swelling) * get_size (figure, &segments[i]), 0);
  }
  snake_fill_translucent (cr, frame->look->colors.board, 0.6);
}
