#pragma once

#include "paint/terrain.h"

/* What lies on the checks of each world's ground. */
void snake_paint_lawn (cairo_t *cr, const SnakePatch *patch);
void snake_paint_sand (cairo_t *cr, const SnakePatch *patch);
void snake_paint_gravel (cairo_t *cr, const SnakePatch *patch);
void snake_paint_deck (cairo_t *cr, const SnakePatch *patch);
void snake_paint_flagstones (cairo_t *cr, const SnakePatch *patch);
void snake_paint_snow (cairo_t *cr, const SnakePatch *patch);
