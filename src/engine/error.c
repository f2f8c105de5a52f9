#include "engine/error.h"

GQuark
snake_error_quark (void)
{
  return g_quark_from_static_string ("snake-error-quark");
}

gboolean
snake_fail (GError **error, SnakeError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (SNAKE_ERROR, code, format, arguments));
  va_end (arguments);
  return FALSE;
}
