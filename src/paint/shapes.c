#include "paint/shapes.h"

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
  snake_set_color (cr, color);
  cairo_fill (cr);
}

void
snake_fill_translucent (cairo_t *cr, SnakeColor color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16) / 255, channel (color, 8) / 255,
                         channel (color, 0) / 255, alpha);
  cairo_fill (cr);
}

void
snake_stroke (cairo_t *cr, SnakeColor color, double width)
{
  snake_set_color (cr, color);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
snake_stroke_round (cairo_t *cr, SnakeColor color, double width)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  snake_stroke (cr, color, width);
  cairo_restore (cr);
}

void
snake_fill_with_edge (cairo_t *cr, SnakeColor fill, SnakeColor edge, double width)
{
  cairo_path_t *path = cairo_copy_path (cr);

  snake_stroke_round (cr, edge, width);
  cairo_append_path (cr, path);
  snake_fill (cr, fill);
  cairo_path_destroy (path);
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

static double
get_brightness (SnakeColor color)
{
  return 0.3 * channel (color, 16) + 0.59 * channel (color, 8) + 0.11 * channel (color, 0);
}

gboolean
snake_color_is_dark (SnakeColor color)
{
  return get_brightness (color) < 80;
}

gboolean
snake_color_is_white (SnakeColor color)
{
  return get_brightness (color) > 230;
}

SnakeColor
snake_color_contrast (SnakeColor color)
{
  return snake_color_mix (color, get_brightness (color) > 150 ? 0 : SNAKE_WHITE, 0.65);
}

void
snake_line_to (cairo_t *cr, SnakePoint point)
{
  cairo_line_to (cr, point.x, point.y);
}

void
snake_add_lines (cairo_t *cr, const SnakePoint *points, int n_points)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < n_points; i++)
    snake_line_to (cr, points[i]);
}

void
snake_add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
snake_add_ellipse (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  /* A scale of zero would put @cr in error for good. */
  if (x_radius < 0.001 || y_radius < 0.001)
    return;

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  snake_add_circle (cr, 0, 0, 1);
  cairo_restore (cr);
}

void
snake_add_star (cairo_t *cr,
                SnakePoint center,
                int points,
                double outer_radius,
                double inner_radius,
                double angle)
{
  cairo_new_sub_path (cr);
  for (int i = 0; i < 2 * points; i++) {
    SnakePoint tip =
        snake_polar (angle + i * G_PI / points, i % 2 == 0 ? outer_radius : inner_radius);

    cairo_line_to (cr, center.x + tip.x, center.y + tip.y);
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
