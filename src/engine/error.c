#include "engine/error.h"

G_DEFINE_QUARK (snake - error - quark, snake_error)

gboolean
snake_fail (GError **error, SnakeError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SNAKE_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
