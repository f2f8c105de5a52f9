#pragma once

#include "paint/shapes.h"

/* The badge of the achievement @id, in a square of @size device pixels from the origin. An unknown
 * ID has a plain one. @is_on_dark tells what lies behind it. */
void
snake_paint_emblem (cairo_t *cr, const char *id, gboolean is_earned, gboolean is_on_dark, int size);
