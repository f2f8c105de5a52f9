#pragma once

#include "engine/level.h"
#include "formats/level-lines.h"

/* In the order of SnakeDirection. */
#define SNAKE_START_MARKS "^>v<"

/* Gives @level its size, its tiles, its start and the twists that its things bring. Appends to
 * @places the SnakePlace of each cell. */
gboolean snake_level_read_picture (SnakeLevel *level,
                                   const SnakeLines *lines,
                                   GArray *places,
                                   GError **error);
