#pragma once

#include "paint/figure.h"

/* How many segments the tail takes to narrow. */
#define SNAKE_TAPER_SEGMENTS 3

/* How far behind the middle of the head the tube ends, in cells. */
#define SNAKE_NECK_SETBACK 0.3

/* Draws these segments of a body that is one smooth tube. All or none of them turn to stone. */
void snake_paint_tube (cairo_t *cr,
                       const SnakeFigure *figure,
                       const SnakeSegment *segments,
                       int n_segments);

/* Half of the tube's width at @place. */
double snake_tube_get_radius (const SnakeFigure *figure, double place);
