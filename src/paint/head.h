#pragma once

#include "paint/frame.h"

/* Where a head is to be drawn, and the box outside which it must not show. In cells. */
typedef struct {
  SnakePoint center;
  cairo_rectangle_t clip;
  gboolean is_cut; /* whether that box takes anything away */
} SnakeHeadPlace;

/* Returns how many places were stored: two for a head on its way across an edge or through a
 * jump, and none for a snake that is gone. */
int snake_locate_head (const SnakeFrame *frame, int seat, SnakeHeadPlace places[2]);

/* The same for the face on a tail, which most snakes do not have. */
int snake_locate_tail_face (const SnakeFrame *frame, int seat, SnakeHeadPlace places[2]);

/* How far from its middle the picture of a head with this face reaches, in cells. */
double snake_get_head_reach (const SnakeFace *face);

/* Draws a head around the origin. Lengths are in cells. */
void snake_paint_head (cairo_t *cr, const SnakeFrame *frame, int seat, SnakeFace face);
