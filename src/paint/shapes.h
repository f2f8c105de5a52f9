#pragma once

#include <cairo.h>
#include <glib.h>
#include <math.h>

/* Small Cairo helpers. All shapes wind clockwise, so any number can share one fill. */

#define SNAKE_WHITE 0xFFFFFF

typedef guint32 SnakeColor; /* 0xRRGGBB */

typedef struct {
  double x;
  double y;
} SnakePoint;

void snake_set_color (cairo_t *cr, SnakeColor color);
void snake_fill (cairo_t *cr, SnakeColor color);
void snake_fill_translucent (cairo_t *cr, SnakeColor color, double alpha);
void snake_stroke (cairo_t *cr, SnakeColor color, double width);

/* A stroke with round ends and corners. */
void snake_stroke_round (cairo_t *cr, SnakeColor color, double width);

/* The fill covers the inner half of such a stroke. */
void snake_fill_with_edge (cairo_t *cr, SnakeColor fill, SnakeColor edge, double width);

/* @amount runs from 0, all @from, to 1, all @to. */
SnakeColor snake_color_mix (SnakeColor from, SnakeColor to, double amount);

/* Whether a darker line would be lost on it. */
gboolean snake_color_is_dark (SnakeColor color);

/* Whether a paler one would be. */
gboolean snake_color_is_white (SnakeColor color);

/* A colour that shows well on top of @color. */
SnakeColor snake_color_contrast (SnakeColor color);

void snake_line_to (cairo_t *cr, SnakePoint point);

/* Joins @n_points points with straight lines. */
void snake_add_lines (cairo_t *cr, const SnakePoint *points, int n_points);

void snake_add_circle (cairo_t *cr, double x, double y, double radius);
void snake_add_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius);

/* One of its points is @angle clockwise from straight up. */
void snake_add_star (cairo_t *cr,
                     SnakePoint center,
                     int points,
                     double outer_radius,
                     double inner_radius,
                     double angle);

/* @radii run clockwise from the top left corner. */
void
snake_add_box (cairo_t *cr, double x, double y, double width, double height, const double radii[4]);
void
snake_add_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);

/* How far @value has come on the way from @from to @to, held between 0 and 1. */
static inline double
snake_ramp (double value, double from, double to)
{
  return CLAMP ((value - from) / (to - from), 0, 1);
}

/* From 0 to 1, quickly at first. */
static inline double
snake_ease_out (double amount)
{
  return 1 - (1 - amount) * (1 - amount) * (1 - amount);
}

/* Rises from 0 at @from to 1, and is back at 0 at @to. */
static inline double
snake_pulse (double value, double from, double to)
{
  return value > from && value < to ? sin (G_PI * snake_ramp (value, from, to)) : 0;
}

/* The point at @distance from the origin, @angle clockwise from straight up. */
static inline SnakePoint
snake_polar (double angle, double distance)
{
  return (SnakePoint){ distance * sin (angle), -distance * cos (angle) };
}
