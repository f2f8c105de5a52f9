#pragma once

#include <cairo.h>

#include "paint/theme.h"

/* Small Cairo helpers. All shapes wind clockwise, so any number can share one fill. */

#define SNAKE_WHITE 0xFFFFFF

typedef struct {
  double x;
  double y;
} SnakePoint;

void snake_set_color (cairo_t *cr, SnakeColor color);
void snake_fill (cairo_t *cr, SnakeColor color);
void snake_stroke (cairo_t *cr, SnakeColor color, double width);

/* @amount runs from 0, all @from, to 1, all @to. */
SnakeColor snake_color_mix (SnakeColor from, SnakeColor to, double amount);

/* A colour that shows well on top of @color. */
SnakeColor snake_color_contrast (SnakeColor color);

void snake_add_circle (cairo_t *cr, double x, double y, double radius);
void snake_add_star (cairo_t *cr, int points, double outer_radius, double inner_radius);

/* @radii run clockwise from the top left corner. */
void
snake_add_box (cairo_t *cr, double x, double y, double width, double height, const double radii[4]);
void
snake_add_rounded (cairo_t *cr, double x, double y, double width, double height, double radius);
