#pragma once

#include "paint/frame.h"

/* Crates and flying food glide from cell to cell, and wings reach beyond a cell. So they are no
 * part of the cells' picture, but are drawn over it, as are the dots that show a flight. */

#define SNAKE_FLIGHT_DOTS 3
#define SNAKE_MAX_MOVERS (SNAKE_MAX_FOODS * (1 + SNAKE_FLIGHT_DOTS) + SNAKE_MAX_SERVINGS)

typedef struct {
  SnakeCell content; /* empty for a dot, whose tag then counts from the nearest */
  SnakePoint center; /* in cells */
} SnakeMover;

/* Nothing moves on a board without snakes, such as the editor's. */
static inline gboolean
snake_is_mover (const SnakeGame *game, SnakeCell content)
{
  return game->n_snakes > 0 && (content.kind == SNAKE_CELL_CRATE ||
                                (content.kind == SNAKE_CELL_FOOD && game->twists.food_flies));
}

/* Returns how many were stored, in the order in which to draw them. */
int snake_list_movers (const SnakeFrame *frame, SnakeMover movers[SNAKE_MAX_MOVERS]);

/* How far from its middle the picture of a mover reaches, in cells. */
double snake_get_mover_reach (SnakeCell content);

/* Draws any item around the origin, with wings if it flies. Lengths are in cells. */
void snake_paint_mover (cairo_t *cr, const SnakeFrame *frame, SnakeCell content);
