#include "paint/stones.h"

#define GRANITE 0x969CA3
#define GRANITE_ON_DARK 0x858C94

SnakeColor
snake_get_stone_color (const SnakeFrame *frame)
{
  const SnakePalette *colors = &frame->look->colors;

  if (frame->look->theme->monochrome)
    return snake_color_mix (colors->wall, colors->board, 0.5);
  /* A little of the walls' colour says that it is as solid as they are. A world's would hide it. */
  return snake_color_mix (snake_color_is_dark (colors->board) ? GRANITE_ON_DARK : GRANITE,
                          colors->wall, frame->look->terrain != NULL ? 0 : 0.25);
}

static SnakeColor
get_shadow_color (const SnakeFrame *frame, double depth)
{
  return snake_frame_tint (frame, snake_color_mix (snake_get_stone_color (frame), 0, depth));
}

void
snake_paint_grain (cairo_t *cr, const SnakeFrame *frame, SnakePoint center, double size)
{
  static const SnakePoint pits[] = { { -0.42, 0.12 }, { 0.36, -0.3 }, { 0.24, 0.44 } };

  for (gsize i = 0; i < G_N_ELEMENTS (pits); i++)
    snake_add_star (cr, (SnakePoint){ center.x + size * pits[i].x, center.y + size * pits[i].y }, 3,
                    size * (0.3 - 0.05 * (double) i), size * (0.24 - 0.04 * (double) i),
                    (double) i);
  snake_fill (cr, get_shadow_color (frame, 0.55));
}

/* Its corners are hewn off unevenly, which no wall's and no body's are. */
void
snake_paint_stone (cairo_t *cr, const SnakeFrame *frame, int bites_to_go)
{
  static const SnakePoint outline[] = { { -0.22, -0.48 }, { 0.27, -0.48 }, { 0.48, -0.2 },
                                        { 0.48, 0.28 },   { 0.29, 0.48 },  { -0.3, 0.48 },
                                        { -0.48, 0.25 },  { -0.48, -0.24 } };
  static const SnakePoint face[] = { { -0.2, -0.43 }, { 0.25, -0.43 }, { 0.43, -0.18 },
                                     { 0.43, 0.18 },  { 0.25, 0.36 },  { -0.26, 0.36 },
                                     { -0.43, 0.16 }, { -0.43, -0.22 } };
  static const SnakePoint facet[] = { { -0.2, -0.43 },  { 0.25, -0.43 }, { 0.14, -0.27 },
                                      { -0.14, -0.27 }, { -0.3, -0.08 }, { -0.43, -0.22 } };
  static const SnakePoint split[] = {
    { 0.1, -0.44 }, { -0.08, -0.16 }, { 0.1, 0.04 }, { -0.1, 0.24 }, { -0.02, 0.44 }
  };
  static const SnakePoint branches[] = {
    { -0.42, -0.02 }, { -0.08, -0.16 }, { 0.1, 0.04 }, { 0.42, 0.12 }
  };
  SnakeColor color = snake_get_stone_color (frame);

  snake_add_lines (cr, outline, G_N_ELEMENTS (outline));
  snake_fill (cr, get_shadow_color (frame, 0.4));
  snake_add_lines (cr, face, G_N_ELEMENTS (face));
  snake_fill (cr, color);
  if (frame->look->theme->shade > 0) {
    snake_add_lines (cr, facet, G_N_ELEMENTS (facet));
    snake_fill (cr, snake_color_mix (color, SNAKE_WHITE, 0.3));
  }

  if (bites_to_go > 1) {
    snake_paint_grain (cr, frame, (SnakePoint){ 0.04, 0.02 }, 0.34);
    return;
  }
  snake_add_lines (cr, split, G_N_ELEMENTS (split));
  snake_stroke_round (cr, get_shadow_color (frame, 0.68), 0.09);
  snake_add_lines (cr, branches, G_N_ELEMENTS (branches));
  snake_stroke_round (cr, get_shadow_color (frame, 0.68), 0.05);
}

void
snake_paint_cracked_ground (cairo_t *cr, const SnakeFrame *frame, int variant)
{
  static const SnakePoint across[] = {
    { -0.46, 0.04 }, { -0.24, -0.12 }, { -0.02, 0.06 }, { 0.2, -0.1 }, { 0.46, 0.02 }
  };
  static const SnakePoint up[] = { { 0.2, -0.1 }, { 0.1, -0.28 }, { 0.16, -0.46 } };
  static const SnakePoint down[] = { { -0.02, 0.06 }, { -0.16, 0.26 }, { -0.06, 0.46 } };
  SnakeColor color = frame->look->colors.wall;

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  snake_fill_translucent (cr, color, 0.22);
  cairo_rotate (cr, variant % 4 * G_PI_2);
  snake_add_lines (cr, across, G_N_ELEMENTS (across));
  snake_stroke_round (cr, color, 0.07);
  snake_add_lines (cr, up, G_N_ELEMENTS (up));
  snake_add_lines (cr, down, G_N_ELEMENTS (down));
  snake_stroke_round (cr, color, 0.045);
}
