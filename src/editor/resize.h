#pragma once

#include "engine/level.h"

/* Gives @level this size and the picture of @source, cut or extended at the right and the bottom.
 * An edge that is mostly wall stays an edge, with its gaps, and the start stays inside it. */
void snake_resize_level (SnakeLevel *level, const SnakeLevel *source, int columns, int rows);
