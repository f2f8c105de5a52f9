#include "paint/materials.h"

void
snake_fill_outlined (cairo_t *cr, const SnakeFrame *frame, SnakeColor color)
{
  double shade = frame->look->theme->shade;

  snake_fill_with_edge (cr, color, snake_color_mix (0, color, shade > 0 ? shade : 1), 0.08);
}

void
snake_paint_slab (cairo_t *cr, const SnakeFrame *frame, double top, SnakeColor color)
{
  const SnakeTheme *theme = frame->look->theme;
  double half = 0.5 - snake_frame_snap (frame, 0.03);
  double radius = theme->rounding / 2;
  double edge = snake_frame_snap (frame, 0.03);

  top = MAX (-half, snake_frame_snap (frame, top + 0.5) - 0.5);
  snake_add_rounded (cr, -half, top, 2 * half, half - top, radius);
  if (theme->shade > 0) {
    snake_fill (cr, snake_color_mix (0, color, theme->shade));
    snake_add_rounded (cr, edge - half, top + edge, 2 * (half - edge),
                       half - top - edge - snake_frame_snap (frame, 0.09), MAX (0, radius - edge));
  }
  snake_fill (cr, color);
}

SnakeColor
snake_get_groove_color (const SnakeFrame *frame, SnakeColor color, double amount)
{
  return frame->look->theme->monochrome ? frame->look->colors.board
                                        : snake_color_mix (color, 0, amount);
}
