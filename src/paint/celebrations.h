#pragma once

#include "paint/bursts.h"

/* The bursts that mark a win. Use them through snake_paint_burst(). */
void snake_paint_confetti (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
void snake_paint_firework (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
void snake_paint_shower (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
