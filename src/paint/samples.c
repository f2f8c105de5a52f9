#include "paint/samples.h"

#include "paint/ground.h"
#include "paint/props.h"

#define CORNER_PIXELS 8

/* Paints the ground, and leaves @cr in cells with the origin in the middle. */
static void
begin (cairo_t *cr, const SnakeLook *look, int width, int height, double cell)
{
  snake_add_rounded (cr, 0, 0, width, height, CORNER_PIXELS);
  snake_fill (cr, look->colors.board);
  cairo_translate (cr, floor (width / 2.0), floor (height / 2.0));
  cairo_scale (cr, cell, cell);
}

void
snake_paint_skin_sample (cairo_t *cr, const SnakeLook *look, int width, int height, int scale)
{
  static const SnakeGame lone = { .rules.seats = 1 };
  int cell = MIN (width, height) * 2 / 7;
  SnakeFrame frame = { &lone, look, 1, cell * scale, scale };

  cairo_save (cr);
  begin (cr, look, width, height, cell);
  cairo_translate (cr, 1, -0.2);
  snake_paint_posed_snake (cr, &frame, "LLUURRD", (SnakeFace){ .gaze = { 0, 0.6 } });
  cairo_restore (cr);
}

void
snake_paint_food_sample (cairo_t *cr, const SnakeLook *look, int width, int height, int scale)
{
  cairo_save (cr);
  begin (cr, look, width, height, 0.72 * MIN (width, height));
  look->paint_food (cr, look->colors.food);
  cairo_restore (cr);
}

void
snake_paint_ground_sample (cairo_t *cr, const SnakeLook *look, int width, int height, int scale)
{
  SnakeFrame frame = { .look = look,
                       .cell_size = width * scale / SNAKE_GROUND_PERIOD,
                       .scale = scale };
  cairo_pattern_t *ground = NULL;

  if (look->theme->is_always_dark)
    return;

  ground = snake_ground_pattern_new (&frame);
  cairo_save (cr);
  cairo_scale (cr, 1.0 / scale, 1.0 / scale);
  cairo_set_source (cr, ground);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (ground);
}
