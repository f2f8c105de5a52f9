#pragma once

#include <glib.h>

#define SNAKE_ERROR (snake_error_quark ())

typedef enum {
  SNAKE_ERROR_INVALID,
  SNAKE_ERROR_NOT_A_RECORD,
  SNAKE_ERROR_CUT_SHORT,
  SNAKE_ERROR_ALTERED,
  SNAKE_ERROR_UNKNOWN_FEATURE, /* a heading or a character in a level */
  SNAKE_ERROR_TOO_NEW,
  SNAKE_ERROR_TOO_LARGE,
} SnakeError;

GQuark snake_error_quark (void);

/* Sets @error and returns FALSE, for `return snake_fail (…)`. */
gboolean snake_fail (GError **error, SnakeError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
