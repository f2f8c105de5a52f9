#include "formats/level-headings.h"

#include <glib/gi18n.h>

#include "engine/twists.h"
#include "formats/level-name.h"

/* Any marks, a word, a separator and the rest: "# Name: X", "**quota** = 5", "quota,5". */
static const char heading_pattern[] = "^[\\W_]*+(\\pL[\\pL-]*+)[*_\"'\\s]*?"
                                      "(?:([:=：,;\\t])|\\s(?![\\s:=：]))"
                                      "[*_\\s]*+(?:[-–—]\\s)?(.*)";

/* A number, perhaps its unit, and perhaps a remark: "12", "1,000 bites", "5 # or so". */
static const char quota_pattern[] = "^(\\d{1,3}(?:[,'\\h]\\d{3})++|\\d++)"
                                    "(?:\\s*+(?:bites?|foods?|apples?))?\\.?"
                                    "\\s*+(?:(?:#|//|;|\\().*)?$";

typedef struct {
  char *key; /* in lower case */
  char *value;
  SnakePlace place;  /* of the value */
  gboolean is_plain; /* "key: value" above the picture: the value is taken letter for letter */
  gboolean is_prose; /* only a space follows the key */
} Heading;

typedef struct {
  SnakeHeadings *headings;
  gboolean has_loose_name;
  gboolean has_loose_quota;
} Reader;

static void
clear_heading (Heading *heading)
{
  g_free (heading->key);
  g_free (heading->value);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Heading, clear_heading)

/* Of two plain headings the later counts, since released level files may rely on that. */
static gboolean
check_once (const Heading *heading, gboolean *has_loose, gboolean differs, GError **error)
{
  *has_loose |= !heading->is_plain;
  return !differs || !*has_loose ||
         snake_fail_at (error, SNAKE_ERROR_INVALID, heading->place,
                        _ ("an earlier line says otherwise; remove one of the two"));
}

static gboolean
read_name (Reader *reader, const Heading *heading, GError **error)
{
  g_autofree char *earlier = reader->headings->name;

  reader->headings->name = snake_level_make_name (heading->value);
  return check_once (heading, &reader->has_loose_name,
                     earlier != NULL && !g_str_equal (earlier, reader->headings->name), error);
}

static gboolean
read_file_name (Reader *reader, const Heading *heading, GError **error)
{
  g_free (reader->headings->file_name);
  reader->headings->file_name = g_strdup (heading->value);
  return TRUE;
}

/* 0 if @value is no number, and more than any quota if it is too large. */
static int
parse_quota (const char *value)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *digits = NULL;
  int quota = 0;

  if (!g_regex_match (snake_text_get_regex (&regex, quota_pattern), value, 0, &match))
    return 0;
  digits = g_match_info_fetch (match, 1);
  for (const char *at = digits; *at != '\0' && quota <= SNAKE_MAX_QUOTA; at = g_utf8_next_char (at))
    if (g_unichar_isdigit (g_utf8_get_char (at)))
      quota = quota * 10 + g_unichar_digit_value (g_utf8_get_char (at));
  return quota;
}

static gboolean
read_quota (Reader *reader, const Heading *heading, GError **error)
{
  int earlier = reader->headings->quota;
  int quota = parse_quota (heading->value);

  if (quota < 1 || quota > SNAKE_MAX_QUOTA)
    return snake_fail_at (
        error, SNAKE_ERROR_INVALID, heading->place,
        /* Translators: “quota” is a keyword of the file format; keep it in English */
        _ ("the quota must be a whole number from 1 to 40000"));
  reader->headings->quota = quota;
  return check_once (heading, &reader->has_loose_quota, earlier != 0 && earlier != quota, error);
}

/* Returns the first word that is no twist, or NULL. */
static char *
parse_twists (const char *value, int *twists)
{
  static GRegex *regex;
  g_autofree char *folded = g_ascii_strdown (value, -1);
  g_auto (GStrv) ids = g_regex_split (
      snake_text_get_regex (&regex, "(?:[\\s,;+&.\"'\\[\\]]|\\b(?:and|none)\\b)+"), folded, 0);

  for (char **id = ids; *id != NULL; id++) {
    if (**id != '\0' && snake_twists_find_bit (*id) == 0)
      return snake_level_make_name (*id);
    *twists |= snake_twists_find_bit (*id);
  }
  return NULL;
}

static gboolean
read_twists (Reader *reader, const Heading *heading, GError **error)
{
  g_autofree char *unknown = parse_twists (heading->value, &reader->headings->twists);
  g_autofree char *cause =
      unknown != NULL ? g_strdup_printf (_ ("there is no twist “%s”"), unknown) : NULL;

  reader->headings->twists_place = heading->place;
  return cause == NULL || snake_fail_at (error, SNAKE_ERROR_UNKNOWN_FEATURE, heading->place, cause);
}

static const struct {
  const char *key;
  gboolean (*read) (Reader *reader, const Heading *heading, GError **error);
} keys[] = {
  { "name", read_name },    { "title", read_name },  { "file-name", read_file_name },
  { "quota", read_quota },  { "bites", read_quota }, { "twists", read_twists },
  { "twist", read_twists },
};

/* Whether the two start alike, and differ only in a stretch of at most @most letters. */
static gboolean
is_slip (const char *typed, const char *key, int most)
{
  int typed_end = (int) strlen (typed);
  int key_end = (int) strlen (key);
  int same = 0;

  while (typed[same] != '\0' && typed[same] == key[same])
    same++;
  while (MIN (typed_end, key_end) > same && typed[typed_end - 1] == key[key_end - 1]) {
    typed_end--;
    key_end--;
  }
  if (typed_end == same + 2 && key_end == same + 2 && typed[same] == key[same + 1] &&
      typed[same + 1] == key[same])
    return TRUE;
  return same > 0 && MAX (typed_end, key_end) - same <= most;
}

/* The key that an unknown heading was probably meant to have, or NULL if it is a note. */
static const char *
guess_key (const Heading *heading)
{
  static const char *const goals[] = { "goal", "target", "food", "apples", NULL };
  int twists = 0;

  g_free (parse_twists (heading->value, &twists));
  if (parse_quota (heading->value) > 0 &&
      (is_slip (heading->key, "quota", 2) || g_strv_contains (goals, heading->key)))
    return "quota";
  if (heading->is_prose)
    return NULL;
  if (twists != 0 && (is_slip (heading->key, "twists", 2) || g_str_equal (heading->key, "mode")))
    return "twists";
  return is_slip (heading->key, "name", 1) ? "name" : NULL;
}

static gboolean
split_plain (Heading *heading, const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, ":", 2);
  g_autofree char *key = NULL;

  if (g_strv_length (parts) < 2)
    return FALSE;
  heading->place.column = (int) g_utf8_strlen (parts[0], -1) + 2;
  key = g_ascii_strdown (g_strstrip (parts[0]), -1);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    heading->is_plain |= g_str_equal (key, keys[i].key);
  if (heading->is_plain) {
    heading->key = g_steal_pointer (&key);
    heading->value = g_strdup (g_strstrip (parts[1]));
  }
  return heading->is_plain;
}

/* Without the quotes, the emphasis and a spreadsheet's empty cells around it. */
static char *
unwrap (const char *value)
{
  static GRegex *regex;
  g_autofree char *bare = g_regex_replace_literal (
      snake_text_get_regex (&regex,
                            "^[\\s,;\"“„«`]++|(?<![\\s,;\"”“»*`])[\\s,;\"”“»*`]++$|\"(?=\")"),
      value, -1, 0, "", 0, NULL);

  return g_strdup (bare != NULL ? bare : value);
}

static gboolean
split_loose (Heading *heading, const char *text)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  g_auto (GStrv) parts = NULL;
  int key_end = 0;

  if (!g_regex_match (snake_text_get_regex (&regex, heading_pattern), text, 0, &match))
    return FALSE;
  parts = g_match_info_fetch_all (match);
  g_match_info_fetch_pos (match, 1, NULL, &key_end);
  heading->place.column = (int) g_utf8_strlen (text, key_end) + 2;
  heading->key = g_ascii_strdown (parts[1], -1);
  heading->is_prose = *parts[2] == '\0';
  heading->value = unwrap (parts[3]);
  return TRUE;
}

static gboolean
read_line (Reader *reader, const SnakeLines *lines, const SnakeLine *line, GError **error)
{
  g_auto (Heading) heading = { .place.line = line->number };
  SnakePlace place = { line->number, 1 };
  gboolean may_be_plain = line->number <= lines->first_row && lines->separator == '\0';
  g_autofree char *cause = NULL;
  const char *meant = NULL;

  if (!may_be_plain || !split_plain (&heading, line->text)) {
    if (lines->is_exact)
      return line->end == 0 ||
             snake_fail_at (
                 error, SNAKE_ERROR_UNKNOWN_FEATURE, place,
                 /* Translators: these are keywords of the file format; keep them in English */
                 _ ("only “name”, “quota” and “twists” can be set"));
    if (!split_loose (&heading, line->text))
      return TRUE;
  }

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (g_str_equal (heading.key, keys[i].key))
      return keys[i].read (reader, &heading, error);

  meant = guess_key (&heading);
  if (meant == NULL)
    return TRUE;
  /* Translators: both are keywords of a level file, such as “qouta” and “quota” */
  cause = g_strdup_printf (_ ("there is no heading “%s”; did you mean “%s”?"), heading.key, meant);
  return snake_fail_at (error, SNAKE_ERROR_INVALID, place, cause);
}

gboolean
snake_headings_read (SnakeHeadings *headings, const SnakeLines *lines, GError **error)
{
  Reader reader = { .headings = headings };

  for (int i = 0; i < lines->count; i++)
    if ((i < lines->first_row || i >= lines->end_row) &&
        !read_line (&reader, lines, &lines->all[i], error))
      return FALSE;
  return TRUE;
}

void
snake_headings_clear (SnakeHeadings *headings)
{
  g_clear_pointer (&headings->name, g_free);
  g_clear_pointer (&headings->file_name, g_free);
}
