#include "paint/samples.h"

#include "paint/ground.h"
#include "paint/head.h"
#include "paint/tube.h"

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
  /* From the tail: leftward along the bottom, up, along the top and down to face the player. */
  static const SnakeDirection moves[] = { SNAKE_LEFT,  SNAKE_LEFT,  SNAKE_UP,  SNAKE_UP,
                                          SNAKE_RIGHT, SNAKE_RIGHT, SNAKE_DOWN };
  static const SnakeGame lone = { .rules.seats = 1 };
  const int length = G_N_ELEMENTS (moves) + 1;
  int cell = MIN (width, height) * 2 / 7;
  SnakeFrame frame = { &lone, look, 1, cell * scale, scale, .poses[0].face = { G_PI, { 0, 0.6 } } };
  SnakeSegment segments[G_N_ELEMENTS (moves) + 1];
  SnakePoint at = { 1, 1 };

  for (int i = 0; i < length; i++) {
    SnakeCell content = { .entry = moves[MAX (i - 1, 0)],
                          .exit = moves[MIN (i, length - 2)],
                          .serial = i };

    segments[i] = (SnakeSegment){ at, content };
    at = (SnakePoint){ at.x + snake_direction_dx (content.exit),
                       at.y + snake_direction_dy (content.exit) };
  }

  cairo_save (cr);
  begin (cr, look, width, height, cell);
  snake_paint_tube (cr, &(SnakeFigure){ &frame, 0, length - 1.2, 0, length - 1 }, segments, length);
  cairo_translate (cr, 1, -0.2);
  snake_paint_head (cr, &frame, 0, frame.poses[0].face);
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
