#pragma once

#include "paint/look.h"

/* Small pictures by which to choose a look. Each fills @width by @height of GTK's pixels, of
 * @scale device pixels each. */
typedef void (*SnakeSampleFunc) (
    cairo_t *cr, const SnakeLook *look, int width, int height, int scale);

void snake_paint_skin_sample (cairo_t *cr, const SnakeLook *look, int width, int height, int scale);
void snake_paint_food_sample (cairo_t *cr, const SnakeLook *look, int width, int height, int scale);

/* One period of the ground, to lie behind text; or nothing, if that text could not be read. */
void
snake_paint_ground_sample (cairo_t *cr, const SnakeLook *look, int width, int height, int scale);
