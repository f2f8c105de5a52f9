#pragma once

#include "paint/frame.h"

/* What locks, crates and stones share, so that each takes on the style of the theme. */

/* Fills the path, and outlines it in a theme that has outlines. */
void snake_fill_outlined (cairo_t *cr, const SnakeFrame *frame, SnakeColor color);

/* A block across the cell around the origin, from @top down, with the theme's corners and lip. */
void snake_paint_slab (cairo_t *cr, const SnakeFrame *frame, double top, SnakeColor color);

/* A colour for lines on @color: darker by @amount, or the ground's where there is only one. */
SnakeColor snake_get_groove_color (const SnakeFrame *frame, SnakeColor color, double amount);
