#pragma once

#include "paint/frame.h"

/* Crates and their marks, each in the cell around the origin. */

SnakeColor snake_get_wood_color (const SnakeFrame *frame);
void snake_paint_crate (cairo_t *cr, const SnakeFrame *frame);
void snake_paint_crate_mark (cairo_t *cr, const SnakeFrame *frame);
