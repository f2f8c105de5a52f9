#pragma once

#include "paint/theme.h"

typedef struct {
  const char *id;
  const char *name; /* untranslated, in the context "food" */
  SnakeFoodFunc paint;
  SnakeColor light; /* its main colour, on a light board */
  SnakeColor dark;
} SnakeFood;

/* The foods to choose from. Ends with a NULL id. */
extern const SnakeFood snake_foods[];

/* The foods that belong to a theme. */
void snake_paint_apple (cairo_t *cr, SnakeColor color);
void snake_paint_round_food (cairo_t *cr, SnakeColor color);
void snake_paint_diamond_food (cairo_t *cr, SnakeColor color);
void snake_paint_pixel_food (cairo_t *cr, SnakeColor color);
