#include "formats/text.h"

#include <glib/gi18n.h>

gboolean
snake_text_open (const char **text, gsize *length, GError **error)
{
  if (!g_utf8_validate_len (*text, *length, NULL))
    return snake_fail (error, SNAKE_ERROR_INVALID, _ ("The file is not UTF-8 text"));

  if (*length > 0 && g_utf8_get_char (*text) == 0xFEFF) {
    *text += 3;
    *length -= 3;
  }
  return TRUE;
}

char *
snake_place_describe (SnakePlace place, const char *cause)
{
  /* Translators: a place in a level file, then what is wrong there */
  return g_strdup_printf (_ ("Line %d, column %d: %s"), place.line, place.column, cause);
}

gboolean
snake_fail_at (GError **error, SnakeError code, SnakePlace place, const char *cause)
{
  g_autofree char *message = snake_place_describe (place, cause);

  return snake_fail (error, code, "%s", message);
}

const GRegex *
snake_text_get_regex (GRegex **slot, const char *pattern)
{
  if (g_once_init_enter (slot))
    g_once_init_leave (slot, g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL));
  return *slot;
}
