#pragma once

#include "paint/shapes.h"

/* The badge of the achievement @id, in a square of @size device pixels from the origin. An unknown
 * ID has a plain one. It suits a light window and a dark one. */
void snake_paint_emblem (cairo_t *cr, const char *id, gboolean is_earned, int size);
