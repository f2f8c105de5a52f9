#pragma once

#include "engine/error.h"

/* Both count from 1, and columns count characters. */
typedef struct {
  int line;
  int column;
} SnakePlace;

/* Narrows a file's bytes to its text, past any byte order mark. Fails unless it is UTF-8. */
gboolean snake_text_open (const char **text, gsize *length, GError **error);

/* "Line 3, column 7: @cause". The caller frees it. */
char *snake_place_describe (SnakePlace place, const char *cause);

/* Sets @error to that, and returns FALSE. */
gboolean snake_fail_at (GError **error, SnakeError code, SnakePlace place, const char *cause);

/* Compiles @pattern, ignoring case, into the static @slot once. Any thread may call it. */
const GRegex *snake_text_get_regex (GRegex **slot, const char *pattern);
