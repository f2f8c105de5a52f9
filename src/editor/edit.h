#pragma once

#include "engine/level.h"

/* The difference between two levels, at four bytes for each cell that differs. */
typedef struct SnakeEdit SnakeEdit;

/* NULL if there is none. The caller owns the result. */
SnakeEdit *snake_edit_new (const SnakeLevel *before, const SnakeLevel *after);
void snake_edit_free (SnakeEdit *edit);

/* Each makes one of the two levels from the other. The caller owns the result. */
SnakeLevel *snake_edit_apply (const SnakeEdit *edit, const SnakeLevel *before);
SnakeLevel *snake_edit_revert (const SnakeEdit *edit, const SnakeLevel *after);

/* A level that nobody else has, and that may thus be changed. The caller owns it. */
SnakeLevel *snake_edit_copy_level (const SnakeLevel *level);
