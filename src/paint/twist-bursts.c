#include "paint/twist-bursts.h"

#include "paint/crates.h"
#include "paint/items.h"
#include "paint/locks.h"
#include "paint/materials.h"
#include "paint/particles.h"
#include "paint/stones.h"

/* A ring closes in on the head, and an arrow shows where it will go. Both are lines, so that what
 * lies ahead stays in view. */
void
snake_paint_spotlight (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  static const SnakePoint arrow[] = { { -0.26, 0.24 }, { 0, 0 }, { 0.26, 0.24 } };
  const SnakePalette *colors = &frame->look->colors;
  double closed = snake_ease_out (snake_ramp (burst->age, 0, 0.45));
  double radius = 1.75 - 0.8 * closed;
  double strength = snake_ramp (burst->age, 1, 0.8);

  snake_add_circle (cr, 0, 0, radius);
  snake_stroke (cr, colors->text, 0.2 * strength);
  snake_add_circle (cr, 0, 0, radius);
  snake_stroke (cr, frame->look->theme->monochrome ? colors->board : colors->bonus,
                0.11 * strength);

  cairo_rotate (cr, burst->direction * G_PI_2);
  cairo_translate (cr, 0, -1.3 - 0.25 * closed);
  snake_add_lines (cr, arrow, G_N_ELEMENTS (arrow));
  snake_stroke_round (cr, colors->text, 0.14 * strength * closed);
}

static void
add_chip (cairo_t *cr, const SnakeBurst *burst, int i, SnakePoint at, double size)
{
  size = snake_dwindle (burst, i, size);
  snake_add_star (cr, at, 2, size, 0.8 * size, i + 2 * burst->age);
}

void
snake_paint_petrify (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  snake_paint_wave (cr, snake_get_stone_color (frame), burst->age, 0.55, 1.15);
  for (int i = 0; i < 6; i++)
    add_chip (cr, burst, i, snake_scatter (burst, i, 6, 0.6, 1.1), 0.15);
  snake_fill (cr, snake_get_stone_color (frame));
}

/* The pieces are small from the start, because the cell is free already. */
void
snake_paint_rubble (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  SnakeColor color = snake_get_item_color (frame, burst->content);

  for (int i = 0; i < 6; i++) {
    SnakePoint at = snake_scatter (burst, i, 6, 0.22, 0.45);

    at.y += 0.18 * burst->age * burst->age;
    add_chip (cr, burst, i, at, 0.24);
    if (i == 2)
      snake_fill (cr, snake_frame_tint (frame, snake_color_mix (color, 0, 0.25)));
  }
  snake_fill (cr, color);
}

/* The lock's shape spreads out from the food, which leads the eye there from the key. */
void
snake_paint_unlock (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  int pair = burst->content.tag;
  SnakeColor color = snake_get_pair_color (frame, pair);

  snake_add_pair_shape (cr, pair, (SnakePoint){ 0, -0.1 },
                        0.55 + 0.5 * snake_ease_out (burst->age));
  snake_stroke_round (cr, color, 0.16 * (1 - burst->age));
  for (int i = 0; i < 6; i++)
    snake_add_pair_shape (cr, pair, snake_scatter (burst, i, 6, 0.45, 1.45),
                          snake_dwindle (burst, i, 0.17));
  snake_fill (cr, color);
}

void
snake_paint_delivery (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  snake_paint_item (cr, frame, (SnakePoint){ 0, 0 }, (SnakeCell){ SNAKE_CELL_MARK }, 1);
  snake_paint_item (cr, frame, snake_polar (burst->direction * G_PI_2, burst->age - 1),
                    (SnakeCell){ SNAKE_CELL_CRATE }, 1);
}

/* The sides of the crate fly off. */
void
snake_paint_planks (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  for (int i = 0; i < 6; i++) {
    SnakePoint at = snake_scatter (burst, i, 6, 0.42, 1.3);
    double half = snake_dwindle (burst, i, 0.36);

    cairo_save (cr);
    cairo_translate (cr, at.x, at.y);
    cairo_rotate (cr, atan2 (at.y, at.x) + G_PI_2 + (i % 2 == 0 ? 2 : -2) * burst->age);
    cairo_rectangle (cr, -half, -0.2 * half, 2 * half, 0.4 * half);
    cairo_restore (cr);
  }
  snake_fill_outlined (cr, frame, snake_get_wood_color (frame));
}
