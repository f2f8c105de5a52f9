#include "paint/bursts.h"

#include "paint/celebrations.h"
#include "paint/items.h"
#include "paint/movers.h"
#include "paint/particles.h"
#include "paint/twist-bursts.h"
#include "paint/walls.h"

/* Particles are never drawn for a smaller cell than this, in GTK's pixels. */
#define LEAST_CELL 18

#define ORIGIN ((SnakePoint){ 0, 0 })

/* They spray to both sides of the mouth, clear of the way ahead. */
static void
paint_crumbs (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  SnakeColor color = snake_get_item_color (frame, burst->content);

  for (int i = 0; i < 10; i++) {
    double spread =
        (0.5 + 1.5 * (i + snake_burst_get_chance (burst, i, 0)) / 10) * (i % 2 == 0 ? 1 : -1);
    double distance =
        0.55 + (0.25 + 0.75 * snake_burst_get_chance (burst, i, 1)) * snake_ease_out (burst->age);
    SnakePoint at = snake_polar (burst->direction * G_PI_2 + spread, distance);
    double size = snake_dwindle (burst, i, 0.17);

    at.y += 0.25 * burst->age * burst->age;
    snake_add_star (cr, at, 3, size, size * 0.75, i + 5 * burst->age);
    if (i == 6)
      snake_fill (cr, color);
  }
  snake_fill (cr, snake_frame_tint (frame, snake_color_mix (color, 0xFFE9A8, 0.6)));
}

/* It starts at half its size, so that a hazard shows from its first frame. */
static void
paint_arrival (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  double age = burst->age;
  double size = 1 - 0.55 * cos (age * 2.5 * G_PI) * (1 - age) * (1 - age) +
                0.08 * snake_pulse (age, 0.1, 0.6);

  if (!snake_cell_traits[burst->content.kind].is_harmful)
    snake_paint_wave (cr,
                      snake_color_mix (snake_get_item_color (frame, burst->content),
                                       frame->look->colors.board, 0.45),
                      age, 0.35, 0.85);
  cairo_scale (cr, size, size);
  snake_paint_mover (cr, frame, burst->content);
}

static void
paint_departure (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  snake_paint_item (cr, frame, ORIGIN, burst->content, 0.8 * (1 - burst->age));
}

static void
paint_fumes (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i < 8; i++) {
      SnakePoint at = snake_scatter (burst, i, 8, 0.4, 1.15);

      snake_add_circle (cr, at.x + 0.08 * sin (9 * burst->age + i), 0.7 * at.y - 0.7 * burst->age,
                        snake_dwindle (burst, i, 0.24));
    }
    if (pass == 0)
      snake_fill_translucent (cr, frame->look->colors.poison, 0.35);
    else
      snake_stroke (cr, frame->look->colors.poison, 0.05 * (1 - burst->age));
  }
}

static void
paint_sparkles (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  snake_paint_wave (cr, frame->look->colors.bonus, 1.6 * burst->age, 0.5, 1.3);
  for (int i = 0; i < 9; i++) {
    double size = snake_dwindle (burst, i, 0.32);

    snake_add_star (cr, snake_scatter (burst, i, 9, 0.5, 1.75), 4 + i % 2, size, size * 0.42,
                    2 * burst->age * (i % 3 - 1));
  }
  snake_fill (cr, frame->look->colors.bonus);
}

static void
paint_ripple (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  SnakeColor color = snake_get_item_color (frame, burst->content);

  snake_paint_wave (cr, color, snake_ramp (burst->age, 0, 0.75), 0.45, 1.1);
  snake_paint_wave (cr, color, snake_ramp (burst->age, 0.25, 1), 0.45, 0.85);
}

static void
paint_cloud (cairo_t *cr, const SnakeBurst *burst, SnakeColor color, double start, double reach)
{
  for (int i = 0; i < 8; i++) {
    SnakePoint at = snake_scatter (burst, i, 8, start, reach);

    snake_add_circle (cr, at.x, at.y, snake_dwindle (burst, i, 0.19));
  }
  snake_fill_translucent (cr, color, 0.55);
}

/* The brick is on the board already. A larger one falls onto it, and raises dust. */
static void
paint_brick (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  SnakePoint center = snake_frame_center (frame, burst->cell);
  double fall = snake_ramp (burst->age, 0, 0.25);
  SnakeBurst dust = *burst;

  dust.age = snake_ramp (burst->age, 0.25, 1);
  if (fall < 1) {
    cairo_scale (cr, 1.7 - 0.7 * fall * fall, 1.7 - 0.7 * fall * fall);
    cairo_translate (cr, -center.x, -center.y);
    snake_paint_walls (cr, frame, &burst->cell, 1);
  } else {
    paint_cloud (cr, &dust, frame->look->colors.wall, 0.6, 1.1);
  }
}

static void
paint_puff (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  paint_cloud (cr, burst, snake_get_item_color (frame, burst->content), 0.1, 0.7);
}

static void
paint_dust (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  paint_cloud (cr, burst, snake_get_item_color (frame, burst->content), 0.5, 1.1);
}

/* Streaks fly back from where the nose hit. */
static void
paint_impact (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  SnakePoint nose = snake_polar (burst->direction * G_PI_2, 0.5);
  double flown = snake_ease_out (burst->age);

  for (int i = 0; i < 8; i++) {
    double angle = burst->direction * G_PI_2 + (0.75 + 0.21 * i) * (i % 2 == 0 ? 1 : -1);
    double reach = 0.6 + 0.5 * snake_burst_get_chance (burst, i, 0);
    SnakePoint from = snake_polar (angle, 0.55 + reach * burst->age);
    SnakePoint to = snake_polar (angle, 0.7 + (reach - 0.15) * flown);

    cairo_move_to (cr, nose.x + from.x, nose.y + from.y);
    cairo_line_to (cr, nose.x + to.x, nose.y + to.y);
  }
  snake_stroke_round (cr, frame->look->colors.bonus, 0.13 * (1 - burst->age));
}

const SnakeBurstType snake_burst_types[] = {
  [SNAKE_BURST_CRUMBS] = { paint_crumbs, 0.42, 1.85, 0, SNAKE_UNIT_VISIBLE_CELL },
  [SNAKE_BURST_ARRIVAL] = { paint_arrival, 0.36, 1.05, .stands_in = TRUE },
  [SNAKE_BURST_DEPARTURE] = { paint_departure, 0.14, 0.5 },
  [SNAKE_BURST_FUMES] = { paint_fumes, 0.75, 1.8, 0.3, SNAKE_UNIT_VISIBLE_CELL },
  [SNAKE_BURST_SPARKLES] = { paint_sparkles, 0.65, 2, 0.35, SNAKE_UNIT_VISIBLE_CELL },
  [SNAKE_BURST_RIPPLE] = { paint_ripple, 0.5, 1.2, 0.3, SNAKE_UNIT_VISIBLE_CELL },
  [SNAKE_BURST_BRICK] = { paint_brick, 0.6, 1.3, 0.4 },
  [SNAKE_BURST_PUFF] = { paint_puff, 0.4, 0.9 },
  [SNAKE_BURST_DUST] = { paint_dust, 0.6, 1.3, 0.3 },
  [SNAKE_BURST_SPOTLIGHT] = { snake_paint_spotlight, 0.62, 1.9, 0.6, SNAKE_UNIT_VISIBLE_CELL },
  [SNAKE_BURST_PETRIFY] = { snake_paint_petrify, 0.4, 1.25, 0.3 },
  [SNAKE_BURST_RUBBLE] = { snake_paint_rubble, 0.36, 0.7, 0.55 },
  [SNAKE_BURST_UNLOCK] = { snake_paint_unlock, 0.6, 1.55, 0.35, SNAKE_UNIT_VISIBLE_CELL },
  [SNAKE_BURST_DELIVERY] = { snake_paint_delivery, SNAKE_DELIVERY_SECONDS, 1.5, .stands_in = TRUE },
  [SNAKE_BURST_PLANKS] = { snake_paint_planks, 0.5, 1.6, 0.35 },
  [SNAKE_BURST_IMPACT] = { paint_impact, 0.35, 2.3, 0, SNAKE_UNIT_VISIBLE_CELL, TRUE },
  [SNAKE_BURST_CONFETTI] = { snake_paint_confetti, 1.15, 5.5, 0, SNAKE_UNIT_VISIBLE_CELL, TRUE },
  [SNAKE_BURST_FIREWORK] = { snake_paint_firework, 0.9, 3.4, 0, SNAKE_UNIT_BOARD_PART, TRUE },
  [SNAKE_BURST_SHOWER] = { snake_paint_shower, 2.8 },
};

G_STATIC_ASSERT (G_N_ELEMENTS (snake_burst_types) == SNAKE_N_BURST_KINDS);

/* In device pixels. */
static double
get_unit (const SnakeFrame *frame, const SnakeBurstType *type)
{
  const SnakeBoard *board = &frame->game->board;

  switch (type->unit) {
  case SNAKE_UNIT_CELL:
    break;
  case SNAKE_UNIT_VISIBLE_CELL:
    return MAX (frame->cell_size, LEAST_CELL * frame->scale);
  case SNAKE_UNIT_BOARD_PART:
    return MIN (board->columns, board->rows) * frame->cell_size / 12.0;
  }
  return frame->cell_size;
}

cairo_rectangle_int_t
snake_burst_get_bounds (const SnakeFrame *frame, const SnakeBurst *burst)
{
  const SnakeBurstType *type = &snake_burst_types[burst->kind];
  const SnakeBoard *board = &frame->game->board;
  SnakePoint center = snake_frame_center (frame, burst->cell);
  int reach = (int) ceil (type->reach * get_unit (frame, type)) + 1;

  if (type->reach == 0)
    return (cairo_rectangle_int_t){ 0, 0, board->columns * frame->cell_size,
                                    board->rows * frame->cell_size };
  return (cairo_rectangle_int_t){ (int) (center.x * frame->cell_size) - reach,
                                  (int) (center.y * frame->cell_size) - reach, 2 * reach,
                                  2 * reach };
}

void
snake_paint_burst (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  const SnakeBurstType *type = &snake_burst_types[burst->kind];
  SnakePoint center = type->reach > 0 ? snake_frame_center (frame, burst->cell) : ORIGIN;

  cairo_save (cr);
  cairo_translate (cr, center.x * frame->cell_size, center.y * frame->cell_size);
  cairo_scale (cr, get_unit (frame, type), get_unit (frame, type));
  type->paint (cr, frame, burst);
  cairo_restore (cr);
}
