#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* Where cells are too small to find, a ring round each head and food. They change only with a
 * step. The caller owns the node; it is NULL if there are none. */
GskRenderNode *snake_markers_new_rings (const SnakeFrame *frame);

/* Marks what a crashed snake's nose hit, at @size times the usual size. */
void snake_markers_snapshot_crash (const SnakeFrame *frame,
                                   int seat,
                                   double size,
                                   GtkSnapshot *snapshot);
