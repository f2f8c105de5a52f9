#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

#define SNAKE_BOARD_MARGIN 6

/* A render node of the empty board and its border. */
GskRenderNode *snake_backdrop_new (const SnakeFrame *frame);
