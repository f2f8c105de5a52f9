#pragma once

#include "paint/terrain.h"

/* The shapes of walls. Each fills its cell toward any side that is not open. */
void snake_add_square_outline (cairo_t *cr, const SnakePatch *patch, double bottom);
void snake_add_worn_outline (cairo_t *cr, const SnakePatch *patch, double bottom);
void snake_add_bushy_outline (cairo_t *cr, const SnakePatch *patch, double bottom);
void snake_add_craggy_outline (cairo_t *cr, const SnakePatch *patch, double bottom);
