#include "formats/record-text.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "formats/level-name.h"
#include "formats/level-text.h"
#include "formats/text.h"

#define HEADER "Snake Record"
#define DIGEST_LENGTH 16
#define SNIFF_BYTES 256
#define MAX_LINES 1000

static const SnakeField info_fields[] = {
  { "level", offsetof (SnakeRecordInfo, level_number), 0, 999 },
  { "day", offsetof (SnakeRecordInfo, day), 0, SNAKE_LAST_DAY },
  { "aids", offsetof (SnakeRecordInfo, aids), 0, SNAKE_ALL_AIDS },
  { NULL, 0, 0, 0 },
};

/* Their offsets are for the first seat. */
static const SnakeField seat_fields[] = {
  { "driver", offsetof (SnakeRecordInfo, drivers), 0, SNAKE_DRIVER_AUTOPILOT },
  { "rounds-won", offsetof (SnakeRecordInfo, rounds_won), 0, SNAKE_ROUNDS_TO_WIN - 1 },
  { NULL, 0, 0, 0 },
};

static const char *const seat_groups[SNAKE_MAX_SEATS] = { "Seat 1", "Seat 2", "Seat 3", "Seat 4" };

/* The owner of seat_fields for a later @seat: each of them is an array of int. */
static gpointer
seat_of (const SnakeRecordInfo *info, int seat)
{
  return G_STRUCT_MEMBER_P (info, seat * sizeof (int));
}

/* Editors and mail add white space to the ends of lines; it never means anything. */
static char *
get_value (GKeyFile *file, const char *group, const char *key)
{
  char *value = g_key_file_get_value (file, group, key, NULL);

  return value != NULL ? g_strchomp (value) : g_strdup ("");
}

static char *
compute_digest (GKeyFile *file)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group != NULL; group++) {
    g_auto (GStrv) keys = g_key_file_get_keys (file, *group, NULL, NULL);

    for (char **key = keys; *key != NULL && !g_str_equal (*group, "End"); key++) {
      g_autofree char *value = get_value (file, *group, *key);
      const char *parts[] = { *group, *key, value };

      for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
        g_checksum_update (sum, (const guchar *) parts[i], (gssize) strlen (parts[i]) + 1);
    }
  }
  return g_strndup (g_checksum_get_string (sum), DIGEST_LENGTH);
}

void
snake_record_seal (GKeyFile *file)
{
  g_autofree char *digest = compute_digest (file);

  g_key_file_set_value (file, "End", "digest", digest);
}

static void
write_fields (GKeyFile *file, const char *group, const SnakeField *fields, gconstpointer owner)
{
  for (const SnakeField *field = fields; field->name != NULL; field++)
    if (snake_field_get (field, owner) != 0)
      g_key_file_set_integer (file, group, field->name, snake_field_get (field, owner));
}

char *
snake_record_to_text (const SnakeRecord *record)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, HEADER, "version", SNAKE_RECORD_VERSION);
  g_key_file_set_uint64 (file, HEADER, "seed", record->seed);
  g_key_file_set_integer (file, HEADER, "steps", record->steps);
  g_key_file_set_uint64 (file, HEADER, "checksum", record->checksum);

  write_fields (file, "Rules", snake_rules_fields, &record->rules);
  if (record->level != NULL) {
    g_autofree char *level = snake_level_to_own_text (record->level);

    g_key_file_set_string (file, "Rules", "level", level);
  }

  g_key_file_set_value (file, "Label", "mode", record->info.mode);
  g_key_file_set_uint64 (file, "Label", "id", record->info.id);
  if (record->info.ghost != 0)
    g_key_file_set_uint64 (file, "Label", "ghost", record->info.ghost);
  if (record->level != NULL && record->level->borrows_name) {
    g_autofree char *name = g_uri_escape_string (record->level->name, NULL, FALSE);

    g_key_file_set_value (file, "Label", "file-name", name);
  }
  write_fields (file, "Label", info_fields, &record->info);

  for (int seat = 0; seat < record->rules.seats; seat++) {
    g_autofree char *moves = snake_track_to_text (record->tracks[seat]);

    write_fields (file, seat_groups[seat], seat_fields, seat_of (&record->info, seat));
    g_key_file_set_value (file, seat_groups[seat], "moves", moves);
  }

  snake_record_seal (file);
  return g_key_file_to_data (file, NULL, NULL);
}

static gboolean
fail_value (const char *key, GError **error)
{
  return snake_fail (error, SNAKE_ERROR_INVALID, _ ("The replay has a bad value for “%s”"), key);
}

static gboolean
fail_too_new (GError **error)
{
  return snake_fail (error, SNAKE_ERROR_TOO_NEW, _ ("The replay needs a newer version of Snake"));
}

static gboolean
fail_altered (GError **error)
{
  return snake_fail (error, SNAKE_ERROR_ALTERED, _ ("The replay has been altered or damaged"));
}

/* A missing number is 0. */
static gboolean
read_number (GKeyFile *file, const char *group, const char *key, guint64 *number, GError **error)
{
  g_autofree char *value = get_value (file, group, key);

  *number = 0;
  return *value == '\0' || g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT64, number, NULL) ||
         fail_value (key, error);
}

static gboolean
exceeds (GKeyFile *file, const char *group, const char *key, guint64 highest)
{
  guint64 number = 0;

  return read_number (file, group, key, &number, NULL) && number > highest;
}

static gboolean
read_fields (
    GKeyFile *file, const char *group, const SnakeField *fields, gpointer owner, GError **error)
{
  for (const SnakeField *field = fields; field->name != NULL; field++) {
    guint64 number = 0;

    if (!read_number (file, group, field->name, &number, NULL) ||
        !snake_field_set (field, owner, (gint64) number))
      return fail_value (field->name, error);
  }
  return TRUE;
}

/* Key files are slow with very many lines, and no record has more than a few dozen. */
static gboolean
has_few_lines (const char *text, gsize length)
{
  const char *end = text + length;

  for (int lines = 0; (text = memchr (text, '\n', end - text)) != NULL; text++)
    if (++lines > MAX_LINES)
      return FALSE;
  return TRUE;
}

/* A greeting or a chat's fence may come first, but no word on its line: that is a level's name. */
static const char *
find_header (const char *text, gsize length)
{
  const char *header =
      length > 0 ? g_strstr_len (text, MIN (length, SNIFF_BYTES), "[" HEADER "]") : NULL;

  for (const char *at = header; at != NULL && at > text && at[-1] != '\n' && at[-1] != '\r'; at--)
    if (g_ascii_isalpha (at[-1]))
      return NULL;
  return header;
}

gboolean
snake_record_has_header (const char *text, gsize length)
{
  return find_header (text, length) != NULL;
}

/* Key files know LF and CRLF. Returns a copy of @text with LF for each bare CR, or NULL. */
static char *
replace_bare_returns (const char *text, gsize length)
{
  char *copy = memchr (text, '\r', length) != NULL ? g_strndup (text, length) : NULL;

  for (char *at = copy; at != NULL && (at = strchr (at, '\r')) != NULL; at++)
    if (at[1] != '\n')
      *at = '\n';
  return copy;
}

static gboolean
load_key_file (GKeyFile *file, const char *text, gsize length, GError **error)
{
  g_autofree char *stored = NULL;
  g_autofree char *computed = NULL;
  g_autofree char *copy = NULL;
  const char *header = NULL;
  gboolean loaded = FALSE;

  if (!snake_text_open (&text, &length, error))
    return FALSE;
  header = find_header (text, length);
  if (header == NULL)
    return snake_fail (error, SNAKE_ERROR_NOT_A_RECORD, _ ("The file is not a Snake replay"));

  length -= header - text;
  copy = replace_bare_returns (header, length);
  text = copy != NULL ? copy : header;
  if (!has_few_lines (text, length))
    return fail_altered (error);

  /* What was read before a bad line still tells which kind of fault this is. */
  loaded = g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL);
  if (exceeds (file, HEADER, "version", SNAKE_RECORD_VERSION))
    return fail_too_new (error);
  if (exceeds (file, HEADER, "steps", SNAKE_RECORD_MAX_STEPS))
    return snake_fail (error, SNAKE_ERROR_TOO_LARGE,
                       _ ("The replay is longer than the limit of 500 million steps"));

  stored = get_value (file, "End", "digest");
  if (loaded ? strlen (stored) < DIGEST_LENGTH
             : g_strstr_len (text, (gssize) length, "digest=") == NULL)
    return snake_fail (error, SNAKE_ERROR_CUT_SHORT, _ ("The replay is cut short"));

  /* If it matches, then a bad line came after the record, as a signature does. */
  computed = compute_digest (file);
  return g_str_equal (stored, computed) || fail_altered (error);
}

static gboolean
is_known_rule (const char *key)
{
  for (const SnakeField *field = snake_rules_fields; field->name != NULL; field++)
    if (g_str_equal (field->name, key))
      return TRUE;
  return g_str_equal (key, "level");
}

/* A later version adds rules, twists, aids and computer players without raising the format's
 * version, so that its other records still play here. The digest has ruled out damage. */
static gboolean
check_nothing_is_newer (GKeyFile *file, GError **error)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, "Rules", NULL, NULL);
  gboolean is_newer = exceeds (file, "Rules", "twists", snake_twists_get_all ()) ||
                      exceeds (file, "Label", "aids", SNAKE_ALL_AIDS);

  for (char **key = keys; key != NULL && *key != NULL; key++)
    is_newer |= !is_known_rule (*key);
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    is_newer |= exceeds (file, seat_groups[seat], "driver", SNAKE_DRIVER_AUTOPILOT);
  return !is_newer || fail_too_new (error);
}

static gboolean
read_rules (GKeyFile *file, SnakeRecord *record, GError **error)
{
  const SnakeRules *rules = &record->rules;
  g_autofree char *escaped = get_value (file, "Rules", "level");
  g_autofree char *level = NULL;
  g_autoptr (GError) cause = NULL;

  if (!read_fields (file, "Rules", snake_rules_fields, &record->rules, error))
    return FALSE;
  if (snake_twists_find_conflict (rules->twists, rules->seats) != NULL)
    return fail_too_new (error);
  if (*escaped == '\0')
    return TRUE;

  /* A level ends with a line break. Checking that first keeps a trailing backslash, which GLib 2.74
   * warns about, from its parser. */
  level = g_str_has_suffix (escaped, "\\n") ? g_key_file_get_string (file, "Rules", "level", NULL)
                                            : NULL;
  if (level == NULL)
    return fail_value ("level", error);

  record->level = snake_level_parse_written (level, strlen (level), &cause);
  /* No version writes a level that it cannot read, so what is unknown here came later. */
  if (g_error_matches (cause, SNAKE_ERROR, SNAKE_ERROR_UNKNOWN_FEATURE))
    return fail_too_new (error);
  return (record->level != NULL && record->level->columns == rules->columns &&
          record->level->rows == rules->rows) ||
         fail_value ("level", error);
}

static gboolean
read_info (GKeyFile *file, SnakeRecordInfo *info, GError **error)
{
  g_autofree char *mode = get_value (file, "Label", "mode");

  if (!g_str_is_ascii (mode) ||
      g_strlcpy (info->mode, mode, sizeof info->mode) >= sizeof info->mode)
    return fail_value ("mode", error);
  return read_number (file, "Label", "id", &info->id, error) &&
         read_number (file, "Label", "ghost", &info->ghost, error) &&
         read_fields (file, "Label", info_fields, info, error);
}

static void
read_file_name (GKeyFile *file, SnakeRecord *record)
{
  g_autofree char *escaped = get_value (file, "Label", "file-name");
  g_autofree char *name = g_uri_unescape_string (escaped, NULL);

  if (record->level != NULL)
    snake_level_borrow_name (record->level, name);
}

static gboolean
read_seats (GKeyFile *file, SnakeRecord *record, GError **error)
{
  guint64 steps = 0;

  if (!read_number (file, HEADER, "steps", &steps, error))
    return FALSE;

  record->steps = (int) steps;
  for (int seat = 0; seat < record->rules.seats; seat++) {
    g_autofree char *moves = get_value (file, seat_groups[seat], "moves");

    if (!read_fields (file, seat_groups[seat], seat_fields, seat_of (&record->info, seat), error))
      return FALSE;
    if (!snake_track_parse (record->tracks[seat], moves, record->steps))
      return fail_value ("moves", error);
  }
  return TRUE;
}

SnakeRecord *
snake_record_parse (const char *text, gsize length, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (SnakeRecord) record = snake_record_new (&(SnakeRules){ 0 }, NULL, 0);

  if (load_key_file (file, text, length, error) && check_nothing_is_newer (file, error) &&
      read_number (file, HEADER, "seed", &record->seed, error) &&
      read_number (file, HEADER, "checksum", &record->checksum, error) &&
      read_rules (file, record, error) && read_info (file, &record->info, error) &&
      read_seats (file, record, error)) {
    read_file_name (file, record);
    return g_steal_pointer (&record);
  }
  return NULL;
}
