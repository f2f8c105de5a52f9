#pragma once

#include "paint/bursts.h"

/* The bursts of swaps, statues, locks and crates. */
void snake_paint_spotlight (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
void snake_paint_petrify (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
void snake_paint_rubble (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
void snake_paint_unlock (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
void snake_paint_delivery (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
void snake_paint_planks (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
