#include "formats/level-text.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/twists.h"
#include "formats/level-faults.h"
#include "formats/text.h"

#define MAX_NAME_CHARACTERS 60

static const char start_marks[] = "^>v<";

typedef struct {
  SnakeLevel *level;
  GString *tiles;
  gboolean is_draft;
  int line;
  int line_of_row[SNAKE_MAX_SIDE];
  int indent_of_row[SNAKE_MAX_SIDE];
} Reader;

static gboolean
fail_with_code_at (SnakeError code, int line, int column, const char *cause, GError **error)
{
  /* Translators: a place in a level file, then what is wrong there */
  return snake_fail (error, code, _ ("Line %d, column %d: %s"), line, column, cause);
}

static gboolean
fail_at (int line, int column, const char *cause, GError **error)
{
  return fail_with_code_at (SNAKE_ERROR_INVALID, line, column, cause, error);
}

static gboolean
fail_at_cell (const Reader *reader, int cell, const char *cause, GError **error)
{
  int row = cell / reader->level->columns;

  return fail_at (reader->line_of_row[row],
                  reader->indent_of_row[row] + cell % reader->level->columns + 1, cause, error);
}

static gboolean
fail_size (GError **error)
{
  return snake_fail (error, SNAKE_ERROR_TOO_LARGE,
                     _ ("The width and height of a level must be from %d to %d"), SNAKE_MIN_SIDE,
                     SNAKE_MAX_SIDE);
}

static gboolean
read_twists (Reader *reader, const char *value, int column, GError **error)
{
  g_autofree char *folded = g_ascii_strdown (value, -1);
  g_auto (GStrv) ids = g_strsplit_set (folded, ",; \t", -1);
  const char *conflict = NULL;

  for (char **id = ids; *id != NULL; id++) {
    if (**id != '\0' && snake_twists_find_bit (*id) == 0) {
      g_autofree char *shown =
          g_utf8_substring (*id, 0, MIN (g_utf8_strlen (*id, -1), MAX_NAME_CHARACTERS));
      g_autofree char *cause = g_strdup_printf (_ ("there is no twist “%s”"), shown);

      return fail_with_code_at (SNAKE_ERROR_UNKNOWN_FEATURE, reader->line, column, cause, error);
    }
    reader->level->twists |= snake_twists_find_bit (*id);
  }

  conflict = snake_twists_find_conflict (reader->level->twists, 1);
  return conflict == NULL || reader->is_draft || fail_at (reader->line, column, conflict, error);
}

static gboolean
read_heading_line (Reader *reader, const char *line, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (line, ":", 2);
  int column = (int) g_utf8_strlen (parts[0], -1) + 2;
  const char *key = g_strstrip (parts[0]);
  const char *value = g_strstrip (parts[1]);
  guint64 quota = 0;

  if (g_ascii_strcasecmp (key, "name") == 0) {
    g_free (reader->level->name);
    reader->level->name = g_strchomp (
        g_utf8_substring (value, 0, MIN (g_utf8_strlen (value, -1), MAX_NAME_CHARACTERS)));
    return TRUE;
  }
  if (g_ascii_strcasecmp (key, "twists") == 0)
    return read_twists (reader, value, column, error);
  if (g_ascii_strcasecmp (key, "quota") != 0)
    return fail_with_code_at (
        SNAKE_ERROR_UNKNOWN_FEATURE, reader->line, 1,
        /* Translators: these are keywords of the file format; keep them in English */
        _ ("only “name”, “quota” and “twists” can be set"), error);
  if (!g_ascii_string_to_unsigned (value, 10, 1, SNAKE_MAX_QUOTA, &quota, NULL))
    return fail_at (reader->line, column, _ ("the quota must be a whole number from 1 to 40000"),
                    error);

  reader->level->quota = (int) quota;
  return TRUE;
}

static gboolean
read_tile (Reader *reader, const char *character, int column, GError **error)
{
  char tile = g_ascii_tolower (*character);
  const char *mark = strchr (start_marks, tile);
  const SnakeThing *thing = snake_thing_of_tile (tile);

  if (mark != NULL) {
    if (reader->level->start >= 0)
      return fail_at (reader->line, column, _ ("a level can have only one start"), error);
    reader->level->start = (int) reader->tiles->len;
    reader->level->heading = (SnakeDirection) (mark - start_marks);
    tile = SNAKE_LEVEL_FLOOR;
  } else if (thing != NULL) {
    reader->level->twists |= thing->twist != NULL ? snake_twists_find_bit (thing->twist) : 0;
  } else if (tile != SNAKE_LEVEL_FLOOR && tile != SNAKE_LEVEL_WALL && !g_ascii_isdigit (tile)) {
    gunichar code = g_utf8_get_char (character);
    g_autofree char *shown = g_unichar_isprint (code) ? g_utf8_substring (character, 0, 1)
                                                      : g_strdup_printf ("U+%04X", code);
    g_autofree char *cause =
        g_strdup_printf (_ ("unknown character “%s”; use “.” for floor and “#” for walls"), shown);

    return fail_with_code_at (SNAKE_ERROR_UNKNOWN_FEATURE, reader->line, column, cause, error);
  }

  g_string_append_c (reader->tiles, tile);
  return TRUE;
}

static gboolean
read_row (Reader *reader, const char *line, GError **error)
{
  SnakeLevel *level = reader->level;
  int indent = (int) strspn (line, " \t");
  int width = 0;

  for (; line[indent + width] != '\0'; width++)
    if (!read_tile (reader, line + indent + width, indent + width + 1, error))
      return FALSE;

  if (width > SNAKE_MAX_SIDE || level->rows == SNAKE_MAX_SIDE)
    return fail_size (error);
  if (level->rows > 0 && width != level->columns)
    return fail_at (reader->line, indent + MIN (width, level->columns) + 1,
                    _ ("this row is not as long as the first"), error);

  reader->line_of_row[level->rows] = reader->line;
  reader->indent_of_row[level->rows] = indent;
  level->columns = width;
  level->rows++;
  return TRUE;
}

static gboolean
check_picture (const Reader *reader, GError **error)
{
  const SnakeLevel *level = reader->level;
  g_autofree char *fault = NULL;
  int cell = 0;

  if (level->columns < SNAKE_MIN_SIDE || level->rows < SNAKE_MIN_SIDE)
    return fail_size (error);
  if (level->start < 0)
    return snake_fail (error, SNAKE_ERROR_INVALID,
                       _ ("The level has no start; mark the head with >, <, ^ or v"));

  fault = reader->is_draft ? NULL : snake_level_find_fault (level, &cell);
  return fault == NULL || fail_at_cell (reader, cell, fault, error);
}

static SnakeLevel *
parse (const char *text, gsize length, gboolean is_draft, GError **error)
{
  g_autoptr (SnakeLevel) level = snake_level_new ();
  g_autoptr (GString) tiles = g_string_new (NULL);
  g_autofree char *terminated = NULL;
  g_auto (GStrv) lines = NULL;
  Reader reader = { .level = level, .tiles = tiles, .is_draft = is_draft };

  if (length > SNAKE_LEVEL_MAX_BYTES) {
    fail_size (error);
    return NULL;
  }
  if (!snake_text_open (&text, &length, error))
    return NULL;

  terminated = g_strndup (text, length);
  lines = g_regex_split_simple ("\\R", terminated, G_REGEX_RAW | G_REGEX_BSR_ANYCRLF, 0);
  for (char **line = lines; *line != NULL; line++) {
    gboolean is_heading = level->rows == 0 && strchr (*line, ':') != NULL;

    reader.line++;
    if (*g_strchomp (*line) == '\0')
      continue;
    if (is_heading ? !read_heading_line (&reader, *line, error) : !read_row (&reader, *line, error))
      return NULL;
  }

  level->tiles = g_strdup (tiles->str);
  return check_picture (&reader, error) ? g_steal_pointer (&level) : NULL;
}

SnakeLevel *
snake_level_parse (const char *text, gsize length, GError **error)
{
  return parse (text, length, FALSE, error);
}

SnakeLevel *
snake_level_parse_draft (const char *text, gsize length, GError **error)
{
  return parse (text, length, TRUE, error);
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

char *
snake_level_to_text (const SnakeLevel *level)
{
  GString *text = g_string_new (NULL);

  if (*level->name != '\0')
    g_string_append_printf (text, "name: %s\n", level->name);
  if (level->quota > 0)
    g_string_append_printf (text, "quota: %d\n", level->quota);
  write_twists (text, level->twists);
  for (int cell = 0; level->tiles[cell] != '\0'; cell++) {
    g_string_append_c (
        text, *(cell == level->start ? start_marks + level->heading : level->tiles + cell));
    if ((cell + 1) % level->columns == 0)
      g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}
