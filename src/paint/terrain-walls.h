#pragma once

#include "paint/terrain.h"

/* What each world's walls are made of, drawn over their plain colour. */
void snake_paint_hedge (cairo_t *cr, const SnakePatch *patch);
void snake_paint_sandstone (cairo_t *cr, const SnakePatch *patch);
void snake_paint_crystal_rock (cairo_t *cr, const SnakePatch *patch);
void snake_paint_quay (cairo_t *cr, const SnakePatch *patch);
void snake_paint_marble (cairo_t *cr, const SnakePatch *patch);
void snake_paint_ice (cairo_t *cr, const SnakePatch *patch);
