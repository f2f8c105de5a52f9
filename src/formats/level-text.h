#pragma once

#include "engine/level.h"

#define SNAKE_LEVEL_MAX_BYTES ((gsize) 256 * 1024)

/* Reads the text picture that docs/formats.md describes. The caller owns the level. */
SnakeLevel *snake_level_parse (const char *text, gsize length, GError **error);

/* The same, and appends to @places the SnakePlace of each cell. */
SnakeLevel *
snake_level_parse_with_places (const char *text, gsize length, GArray *places, GError **error);

/* Reads only what snake_level_to_text() writes. All else is SNAKE_ERROR_UNKNOWN_FEATURE. */
SnakeLevel *snake_level_parse_written (const char *text, gsize length, GError **error);

/* Reads what snake_level_to_text() wrote for a level that has a start and a legal size, whatever
 * its faults. Such a level is for the editor, and must not be played. */
SnakeLevel *snake_level_parse_draft (const char *text, gsize length, GError **error);

/* The one spelling of this level, whichever way it was typed. The caller frees it. */
char *snake_level_to_text (const SnakeLevel *level);

/* The same without a borrowed name (see level-name.h): what tells one level from another. */
char *snake_level_to_own_text (const SnakeLevel *level);
