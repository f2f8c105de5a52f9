#include "paint/crates.h"

#include "paint/materials.h"

#define WOOD 0xDE9F4E
#define LABEL 0xFFF3D9

SnakeColor
snake_get_wood_color (const SnakeFrame *frame)
{
  return snake_frame_tint (frame, WOOD);
}

/* Planks in a frame, and a label that shows what is inside. */
void
snake_paint_crate (cairo_t *cr, const SnakeFrame *frame)
{
  const SnakeLook *look = frame->look;
  SnakeColor wood = snake_get_wood_color (frame);
  gboolean has_label = !look->theme->monochrome;

  snake_paint_slab (cr, frame, -0.5, wood);
  cairo_translate (cr, 0, look->theme->shade > 0 ? -0.03 : 0);
  cairo_rectangle (cr, -0.33, -0.31, 0.66, 0.62);
  snake_fill (cr, snake_get_groove_color (frame, wood, 0.3));
  for (int side = -1; side <= 1 && has_label; side += 2) {
    cairo_move_to (cr, -0.33, side * 0.31);
    cairo_line_to (cr, 0.33, side * -0.31);
  }
  snake_stroke (cr, wood, 0.13);
  for (int corner = 0; corner < 4; corner++)
    snake_add_circle (cr, corner % 2 == 0 ? -0.385 : 0.385, corner < 2 ? -0.355 : 0.355, 0.028);
  snake_fill (cr, snake_get_groove_color (frame, wood, 0.55));

  if (has_label) {
    snake_add_circle (cr, 0, 0, 0.27);
    snake_fill (cr, snake_color_is_dark (look->colors.board) ? look->colors.board : LABEL);
  }
  cairo_scale (cr, 0.46, 0.46);
  look->paint_food (cr, look->colors.food);
}

/* The corners of a crate that is not there yet, around a cross. Flat, as it is no obstacle. */
void
snake_paint_crate_mark (cairo_t *cr, const SnakeFrame *frame)
{
  static const SnakePoint corner[] = { { -0.42, -0.18 }, { -0.42, -0.42 }, { -0.18, -0.42 } };
  static const SnakePoint arm[] = { { 0, 0 }, { 0.14, 0.14 } };
  const SnakeLook *look = frame->look;
  SnakeColor wood = snake_get_wood_color (frame);

  snake_add_rounded (cr, -0.44, -0.44, 0.88, 0.88, MIN (look->theme->rounding, 0.06));
  snake_fill_translucent (cr, wood, look->theme->monochrome ? 0.1 : 0.28);
  for (int i = 0; i < 4; i++) {
    snake_add_lines (cr, corner, G_N_ELEMENTS (corner));
    snake_add_lines (cr, arm, G_N_ELEMENTS (arm));
    cairo_rotate (cr, G_PI_2);
  }
  snake_stroke_round (cr,
                      snake_color_is_dark (look->colors.board)
                          ? wood
                          : snake_frame_tint (frame, snake_color_mix (wood, 0, 0.35)),
                      0.1);
}
