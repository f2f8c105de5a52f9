#include "formats/document.h"

#include "formats/level-name.h"
#include "formats/level-problems.h"
#include "formats/level-text.h"
#include "formats/record-text.h"
#include "formats/text.h"

char *
snake_document_locate (const SnakeDocument *document, const SnakeProblem *problem, const char *text)
{
  if (problem->cells->len == 0)
    return g_strdup (text);
  return snake_place_describe (
      g_array_index (document->places, SnakePlace, g_array_index (problem->cells, int, 0)), text);
}

/* The engine only says that there is no room; the problems say why and where. */
static gboolean
check_room (const SnakeDocument *document, GError **error)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (GPtrArray) problems = NULL;
  g_autofree char *message = NULL;
  const SnakeProblem *problem = NULL;

  if (snake_level_seats (document->level, 1, &refusal))
    return TRUE;

  problems = snake_level_find_problems (document->level);
  problem = problems->len > 0 ? problems->pdata[0] : NULL;
  if (problem != NULL && snake_problem_is_fault (problem))
    message = snake_document_locate (document, problem, problem->brief);
  return snake_fail (error, SNAKE_ERROR_INVALID, "%s",
                     message != NULL ? message : refusal->message);
}

gboolean
snake_document_parse_level (SnakeDocument *document,
                            const char *bytes,
                            gsize length,
                            const char *fallback_name,
                            GError **error)
{
  document->places = g_array_new (FALSE, FALSE, sizeof (SnakePlace));
  document->level = snake_level_parse_with_places (bytes, length, document->places, error);
  if (document->level == NULL || !check_room (document, error)) {
    snake_document_clear (document);
    return FALSE;
  }
  snake_level_borrow_name (document->level, fallback_name);
  return TRUE;
}

gboolean
snake_document_parse (SnakeDocument *document,
                      const char *bytes,
                      gsize length,
                      const char *fallback_name,
                      GError **error)
{
  if (!snake_record_has_header (bytes, length))
    return snake_document_parse_level (document, bytes, length, fallback_name, error);

  document->record = snake_record_parse (bytes, length, error);
  return document->record != NULL;
}

void
snake_document_clear (SnakeDocument *document)
{
  g_clear_pointer (&document->level, snake_level_unref);
  g_clear_pointer (&document->record, snake_record_free);
  g_clear_pointer (&document->places, g_array_unref);
}
