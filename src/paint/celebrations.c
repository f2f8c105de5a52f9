#include "paint/celebrations.h"

#define CONFETTI_PIECES 72
#define SHOWER_PIECES 240
#define FIREWORK_RAYS 14
#define NIGHT 0x0A0E4A

static const SnakeColor colors[] = { 0xFFC928, 0xF6506A, 0x3F9BFF, 0xFF8A2B, 0xB570F0, 0xFFFFFF };

#define N_COLORS ((int) G_N_ELEMENTS (colors))

/* A slip of paper that tumbles as it flies. Every fifth piece is a star. */
static void
add_piece (cairo_t *cr, const SnakeBurst *burst, int i, SnakePoint at, double size)
{
  double spin = (snake_burst_get_chance (burst, i, 5) - 0.5) * 16 * burst->age + i;
  double width = size * (0.25 + 0.4 * fabs (sin (i + 11 * burst->age)));

  if (i % 5 == 0) {
    snake_add_star (cr, at, 5, 1.4 * size, 0.65 * size, spin);
    return;
  }
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, spin);
  cairo_rectangle (cr, -width, -size, 2 * width, 2 * size);
  cairo_restore (cr);
}

void
snake_paint_confetti (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  double age = burst->age;
  double flown = 1 - pow (1 - age, 5);

  for (int color = 0; color < N_COLORS; color++) {
    for (int i = color; i < CONFETTI_PIECES; i += N_COLORS) {
      double reach = 0.6 + 3.2 * sqrt (snake_burst_get_chance (burst, i, 1));
      SnakePoint at =
          snake_polar (2 * G_PI * snake_burst_get_chance (burst, i, 0), 0.6 + reach * flown);

      at.x += 0.2 * age * sin (8 * age + i);
      at.y += 1.7 * age * age - 0.9 * flown;
      add_piece (cr, burst, i, at, 0.19 * snake_ramp (age, -0.05, 0.1) * snake_ramp (age, 1, 0.7));
    }
    snake_fill (cr, snake_frame_tint (frame, colors[color]));
  }
}

void
snake_paint_firework (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  double age = burst->age;
  double droop = 0.5 * age * age;
  SnakeColor color = colors[burst->seed % (N_COLORS - 1)];

  for (int ring = 0; ring < 2; ring++) {
    double reach = ring == 0 ? 2.6 : 1.6;
    double size =
        (ring == 0 ? 0.32 : 0.24) * snake_ramp (age, 1, 0.5) * snake_ramp (age, -0.05, 0.15);

    for (int i = 0; i < FIREWORK_RAYS; i++) {
      double angle = 2 * G_PI * (i + ring / 2.0) / FIREWORK_RAYS;
      SnakePoint tip = snake_polar (angle, reach * snake_ease_out (age));
      SnakePoint end = snake_polar (angle, reach * age);
      SnakePoint side = snake_polar (angle + G_PI_2, size * 0.3);

      tip.y += droop;
      cairo_move_to (cr, end.x, end.y + droop / 2);
      cairo_line_to (cr, tip.x - side.x, tip.y - side.y);
      cairo_line_to (cr, tip.x + side.x, tip.y + side.y);
      snake_add_star (cr, tip, 4, size, size * 0.42, angle);
    }
    snake_fill (cr, snake_frame_tint (
                        frame, ring == 0 ? color : snake_color_mix (color, SNAKE_WHITE, 0.7)));
  }
}

void
snake_paint_shower (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst)
{
  const SnakeBoard *board = &frame->game->board;
  double size = MAX (board->columns, board->rows) / 65.0;
  double dusk = snake_ramp (burst->age, 0, 0.15) * snake_ramp (burst->age, 1, 0.75);

  /* Night falls for the fireworks, which a board full of snake would drown. */
  snake_add_rounded (cr, 0, 0, board->columns, board->rows, frame->look->theme->rounding);
  snake_fill_translucent (cr, frame->look->theme->monochrome ? frame->look->colors.board : NIGHT,
                          0.7 * dusk);

  for (int color = 0; color < N_COLORS; color++) {
    for (int i = color; i < SHOWER_PIECES; i += N_COLORS) {
      double start = 0.45 * snake_burst_get_chance (burst, i, 1);
      double fallen =
          snake_ramp (burst->age, start, start + 0.35 + 0.2 * snake_burst_get_chance (burst, i, 2));
      SnakePoint at = { board->columns * snake_burst_get_chance (burst, i, 0) +
                            2 * size * sin (9 * fallen + i),
                        (board->rows + 4 * size) * fallen - 2 * size };

      if (fallen > 0 && fallen < 1)
        add_piece (cr, burst, i, at, size);
    }
    snake_fill (cr, snake_frame_tint (frame, colors[color]));
  }
}
