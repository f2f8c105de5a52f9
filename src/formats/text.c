#include "formats/text.h"

#include <glib/gi18n.h>

#include "engine/error.h"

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
