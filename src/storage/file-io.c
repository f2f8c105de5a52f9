#include "storage/file-io.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "formats/level-text.h"
#include "formats/record-text.h"
#include "storage/file-endings.h"

#define STEPS_BETWEEN_CHECKS 65536

GFile *
snake_get_data_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "snake", name, NULL);
}

GFile *
snake_get_damaged_file (const char *ending)
{
  g_autofree char *name =
      g_strdup_printf ("damaged-%" G_GINT64_FORMAT ".%s", g_get_real_time (), ending);

  return snake_get_data_file (name);
}

void
snake_make_parent_folder (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_file_make_directory_with_parents (folder, NULL, NULL);
}

/* A pipe or a device could be read for ever, and must never be replaced. */
static gboolean
fail_not_a_file (GError **error)
{
  return snake_fail (error, SNAKE_ERROR_INVALID, _ ("This is not an ordinary file"));
}

static GBytes *
load_bytes (GFile *file, gsize limit, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, cancellable, error);
  g_autofree char *limit_text = g_format_size_full (limit, G_FORMAT_SIZE_IEC_UNITS);

  if (info == NULL)
    return NULL;

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    fail_not_a_file (error);
  else if ((gsize) g_file_info_get_size (info) > limit)
    snake_fail (error, SNAKE_ERROR_TOO_LARGE, _ ("The file is larger than the limit of %s"),
                limit_text);
  else
    return g_file_load_bytes (file, cancellable, NULL, error);
  return NULL;
}

SnakeLevel *
snake_load_level (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = load_bytes (file, SNAKE_LEVEL_MAX_BYTES, NULL, error);
  g_autofree char *name = snake_file_get_stem (file);
  g_auto (SnakeDocument) document = { 0 };

  if (bytes != NULL)
    snake_document_parse_level (&document, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                name, error);
  return g_steal_pointer (&document.level);
}

static gboolean
is_still_wanted (const SnakeGame *game, gpointer cancellable)
{
  return game->steps % STEPS_BETWEEN_CHECKS != 0 || !g_cancellable_is_cancelled (cancellable);
}

static gboolean
play_through (SnakeRecord *record, SnakeGame **end, GCancellable *cancellable, GError **error)
{
  g_autoptr (SnakeGame) game = snake_record_verify (record, is_still_wanted, cancellable, error);

  if (game == NULL)
    return FALSE;
  snake_record_set_end (record, game);
  if (end != NULL)
    *end = g_steal_pointer (&game);
  return TRUE;
}

SnakeRecord *
snake_load_record (GFile *file, SnakeGame **end, GCancellable *cancellable, GError **error)
{
  g_autoptr (GBytes) bytes = load_bytes (file, SNAKE_RECORD_MAX_BYTES, cancellable, error);
  g_autoptr (SnakeRecord) record =
      bytes != NULL
          ? snake_record_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error)
          : NULL;

  return record != NULL && play_through (record, end, cancellable, error)
             ? g_steal_pointer (&record)
             : NULL;
}

gboolean
snake_load_document (GFile *file,
                     SnakeDocument *document,
                     SnakeGame **end,
                     GCancellable *cancellable,
                     GError **error)
{
  gsize limit = snake_file_has_ending (file, SNAKE_LEVEL_ENDING) ? SNAKE_LEVEL_MAX_BYTES
                                                                 : SNAKE_RECORD_MAX_BYTES;
  g_autoptr (GBytes) bytes = load_bytes (file, limit, cancellable, error);
  g_autofree char *name = snake_file_get_stem (file);

  if (bytes != NULL &&
      snake_document_parse (document, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            name, error) &&
      (document->record == NULL || play_through (document->record, end, cancellable, error)))
    return TRUE;

  snake_document_clear (document);
  return FALSE;
}

gboolean
snake_save_bytes (GFile *file, GBytes *bytes, GError **error)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL);

  if (g_file_peek_path (file) == NULL ||
      (type != G_FILE_TYPE_UNKNOWN && type != G_FILE_TYPE_REGULAR))
    return fail_not_a_file (error);
  /* g_file_replace() would put a half-written file in place when the disk fills. */
  return g_file_set_contents (g_file_peek_path (file), g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

gboolean
snake_save_record (GFile *file, const SnakeRecord *record, GError **error)
{
  char *text = snake_record_to_text (record);
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return snake_save_bytes (file, bytes, error);
}
