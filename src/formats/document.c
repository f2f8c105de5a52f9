#include "formats/document.h"

#include "formats/level-name.h"
#include "formats/level-text.h"
#include "formats/record-text.h"

gboolean
snake_document_parse (SnakeDocument *document,
                      const char *bytes,
                      gsize length,
                      const char *fallback_name,
                      GError **error)
{
  g_autoptr (SnakeLevel) level = NULL;

  if (snake_record_has_header (bytes, length)) {
    document->record = snake_record_parse (bytes, length, error);
    return document->record != NULL;
  }

  level = snake_level_parse (bytes, length, error);
  if (level == NULL || !snake_level_seats (level, 1, error))
    return FALSE;
  snake_level_borrow_name (&level, fallback_name);
  document->level = g_steal_pointer (&level);
  return TRUE;
}

void
snake_document_clear (SnakeDocument *document)
{
  g_clear_pointer (&document->level, snake_level_unref);
  g_clear_pointer (&document->record, snake_record_free);
}
