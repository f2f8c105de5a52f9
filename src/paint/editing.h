#pragma once

#include "paint/frame.h"

/* What only the level editor shows. */

/* One cell of @kind on its ground, in a square of @size of GTK's pixels. A body is a head. */
void snake_paint_cell_sample (
    cairo_t *cr, const SnakeLook *look, SnakeCellKind kind, int size, int scale);

/* The rest are drawn in cells, around the middle of one. */

/* A level's snake before its first step. */
void snake_paint_starting_snake (cairo_t *cr, const SnakeFrame *frame, SnakeDirection heading);

/* A fault has a solid frame and a disc with a cross; a warning a dashed one and a triangle. Both
 * stay large enough to see on the smallest cells. */
void snake_paint_problem_frame (cairo_t *cr, const SnakeFrame *frame, gboolean is_fault);
void snake_paint_problem_sign (cairo_t *cr, const SnakeFrame *frame, gboolean is_fault);
double snake_get_problem_reach (const SnakeFrame *frame);
