#include "paint/shapes.h"

#include <math.h>

static double
channel (SnakeColor color, int shift)
{
  return (color >> shift) & 0xFF;
}

void
snake_set_color (cairo_t *cr, SnakeColor color)
{
  cairo_set_source_rgb (cr, channel (color, 16) / 255, channel (color, 8) / 255,
                        channel (color, 0) / 255);
}

void
snake_fill (cairo_t *cr, SnakeColor color)
{
  if (!cairo_has_current_point (cr))
    return;
  snake_set_color (cr, color);
  cairo_fill (cr);
}

void
snake_stroke (cairo_t *cr, SnakeColor color, double width)
{
  snake_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

SnakeColor
snake_color_mix (SnakeColor from, SnakeColor to, double amount)
{
  SnakeColor mixed = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    mixed |=
        (SnakeColor) lround (channel (from, shift) * (1 - amount) + channel (to, shift) * amount)
        << shift;
  return mixed;
}

SnakeColor
snake_color_contrast (SnakeColor color)
{
  gboolean is_light =
      0.3 * channel (color, 16) + 0.59 * channel (color, 8) + 0.11 * channel (color, 0) > 150;

  return snake_color_mix (color, is_light ? 0 : SNAKE_WHITE, 0.65);
}

void
snake_add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
snake_add_star (cairo_t *cr, int points, double outer_radius, double inner_radius)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++) {
    double radius = i % 2 == 0 ? outer_radius : inner_radius;

    cairo_line_to (cr, radius * sin (i * G_PI / points), -radius * cos (i * G_PI / points));
  }
  cairo_close_path (cr);
}

void
snake_add_box (cairo_t *cr, double x, double y, double width, double height, const double radii[4])
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++) {
    double radius = radii[corner];
    double center_x = corner == 1 || corner == 2 ? x + width - radius : x + radius;
    double center_y = corner >= 2 ? y + height - radius : y + radius;

    if (radius > 0)
      cairo_arc (cr, center_x, center_y, radius, (corner + 2) * G_PI_2, (corner + 3) * G_PI_2);
    else
      cairo_line_to (cr, center_x, center_y);
  }
  cairo_close_path (cr);
}

void
snake_add_rounded (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  snake_add_box (cr, x, y, width, height, (double[]){ radius, radius, radius, radius });
}
