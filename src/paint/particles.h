#pragma once

#include "paint/bursts.h"

/* What bursts are made of. */

/* Particle @i of @n that fly out evenly, but not too evenly, to at most @reach. */
static inline SnakePoint
snake_scatter (const SnakeBurst *burst, int i, int n, double start, double reach)
{
  double angle = 2 * G_PI * (i + 0.7 * snake_burst_get_chance (burst, i, 0)) / n;
  double distance = (reach - start) * (0.6 + 0.4 * snake_burst_get_chance (burst, i, 1));

  return snake_polar (angle, start + distance * snake_ease_out (burst->age));
}

/* Particles shrink rather than fade: it is cheaper, and crisper. */
static inline double
snake_dwindle (const SnakeBurst *burst, int i, double size)
{
  return size * (0.6 + 0.4 * snake_burst_get_chance (burst, i, 2)) * (1 - burst->age * burst->age);
}

/* A ring that spreads and thins out. */
static inline void
snake_paint_wave (cairo_t *cr, SnakeColor color, double age, double from, double to)
{
  if (age <= 0 || age >= 1)
    return;
  snake_add_circle (cr, 0, 0, from + (to - from) * snake_ease_out (age));
  snake_stroke (cr, color, 0.13 * (1 - age));
}
