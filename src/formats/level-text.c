#include "formats/level-text.h"

#include <glib/gi18n.h>

#include "engine/twists.h"
#include "formats/level-faults.h"
#include "formats/level-headings.h"
#include "formats/level-name.h"
#include "formats/level-picture.h"

typedef enum {
  AS_TYPED,
  AS_WRITTEN,
  AS_DRAFT
} Reading;

static gboolean
check_faults (const SnakeLevel *level,
              const SnakeHeadings *headings,
              const GArray *places,
              GError **error)
{
  const char *conflict = snake_twists_find_conflict (headings->twists, 1);
  g_autofree char *fault = NULL;
  int cell = 0;

  if (conflict != NULL)
    return snake_fail_at (error, SNAKE_ERROR_INVALID, headings->twists_place, conflict);
  fault = snake_level_find_fault (level, &cell);
  return fault == NULL || snake_fail_at (error, SNAKE_ERROR_INVALID,
                                         g_array_index (places, SnakePlace, cell), fault);
}

static SnakeLevel *
read_lines (const SnakeLines *lines, Reading reading, GArray *places, GError **error)
{
  g_autoptr (SnakeLevel) level = snake_level_new ();
  g_auto (SnakeHeadings) headings = { 0 };

  if (lines->end_row == 0) {
    snake_fail (error, SNAKE_ERROR_NOT_A_RECORD, _ ("This is not a Snake replay or level"));
    return NULL;
  }
  if (!snake_headings_read (&headings, lines, error) ||
      !snake_level_read_picture (level, lines, places, error))
    return NULL;

  level->quota = headings.quota;
  level->twists |= headings.twists;
  if (headings.name != NULL) {
    g_free (level->name);
    level->name = g_steal_pointer (&headings.name);
  }
  snake_level_borrow_name (level, headings.file_name);
  if (reading != AS_DRAFT && !check_faults (level, &headings, places, error))
    return NULL;
  return g_steal_pointer (&level);
}

static SnakeLevel *
parse (const char *text, gsize length, Reading reading, GArray *places, GError **error)
{
  g_autoptr (GArray) kept =
      places != NULL ? g_array_ref (places) : g_array_new (FALSE, FALSE, sizeof (SnakePlace));
  g_auto (SnakeLines) lines = { 0 };
  g_autofree char *terminated = NULL;

  if (length > SNAKE_LEVEL_MAX_BYTES) {
    snake_fail (error, SNAKE_ERROR_TOO_LARGE,
                _ ("This is not a Snake replay, and is too large to be a level"));
    return NULL;
  }
  if (!snake_text_open (&text, &length, error))
    return NULL;

  terminated = g_strndup (length > 0 ? text : "", length);
  snake_lines_init (&lines, terminated, reading != AS_TYPED);
  return read_lines (&lines, reading, kept, error);
}

SnakeLevel *
snake_level_parse (const char *text, gsize length, GError **error)
{
  return parse (text, length, AS_TYPED, NULL, error);
}

SnakeLevel *
snake_level_parse_with_places (const char *text, gsize length, GArray *places, GError **error)
{
  return parse (text, length, AS_TYPED, places, error);
}

SnakeLevel *
snake_level_parse_written (const char *text, gsize length, GError **error)
{
  return parse (text, length, AS_WRITTEN, NULL, error);
}

SnakeLevel *
snake_level_parse_draft (const char *text, gsize length, GError **error)
{
  return parse (text, length, AS_DRAFT, NULL, error);
}

static void
write_twists (GString *text, int twists)
{
  const char *before = "twists: ";

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    if (twists & snake_twist_get_bit (twist)) {
      g_string_append_printf (text, "%s%s", before, twist->id);
      before = ", ";
    }
  }
  if (twists != 0)
    g_string_append_c (text, '\n');
}

static char *
write_level (const SnakeLevel *level, const char *name_key)
{
  GString *text = g_string_new (NULL);
  g_autofree char *name = snake_level_make_name (level->name);

  if (*name != '\0' && name_key != NULL)
    g_string_append_printf (text, "%s: %s\n", name_key, name);
  if (level->quota > 0)
    g_string_append_printf (text, "quota: %d\n", level->quota);
  write_twists (text, level->twists);
  for (int cell = 0; level->tiles[cell] != '\0'; cell++) {
    if (cell == level->start)
      g_string_append_c (text, SNAKE_START_MARKS[level->heading]);
    else
      g_string_append_c (text, level->tiles[cell]);
    if ((cell + 1) % level->columns == 0)
      g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

char *
snake_level_to_text (const SnakeLevel *level)
{
  return write_level (level, level->borrows_name ? "file-name" : "name");
}

char *
snake_level_to_own_text (const SnakeLevel *level)
{
  return write_level (level, level->borrows_name ? NULL : "name");
}
