#pragma once

#include "paint/frame.h"

/* Stones and cracked ground, each in the cell around the origin. Lengths are in cells. */

SnakeColor snake_get_stone_color (const SnakeFrame *frame);

/* It is cracked when it has one bite to go. */
void snake_paint_stone (cairo_t *cr, const SnakeFrame *frame, int bites_to_go);

/* The pits of a stone, within @size of @center. */
void snake_paint_grain (cairo_t *cr, const SnakeFrame *frame, SnakePoint center, double size);

/* @variant tells it from its neighbours. */
void snake_paint_cracked_ground (cairo_t *cr, const SnakeFrame *frame, int variant);
