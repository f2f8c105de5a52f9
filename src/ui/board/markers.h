#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* What reaches beyond its cell: the mark of a crash and, where cells are too small to find, a
 * ring round each head and food. It changes only with a step. Returns NULL if there is nothing. */
GskRenderNode *snake_markers_new (const SnakeFrame *frame);
