#pragma once

#include "engine/level.h"

/* A level without a name of its own may borrow its file's. That one is shown like any other, but is
 * no part of what the level is: renaming the file must not part it from its scores. */

/* @text as a name: one line, trimmed, and at most 60 characters. The caller frees it. */
char *snake_level_make_name (const char *text);

/* Makes @level, which nobody shares yet, borrow @name unless it has one. */
void snake_level_borrow_name (SnakeLevel *level, const char *name);
