#include "storage/key-file.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gstdio.h>

#include "storage/backend.h"
#include "storage/safety-copy.h"

#define GROUP "com/example/Snake"
#define DISK_BLOCK 4096

static char *
get_path (GSettings *settings)
{
  g_autoptr (GSettingsBackend) backend = NULL;
  char *path = NULL;

  g_object_get (settings, "backend", &backend, NULL);
  if (g_str_equal (G_OBJECT_TYPE_NAME (backend), "GKeyfileSettingsBackend"))
    g_object_get (backend, "filename", &path, NULL);
  return path;
}

gboolean
snake_key_file_has_room (GSettings *settings, gsize growth)
{
  g_autofree char *path = get_path (settings);
  g_autoptr (GFile) folder = path != NULL ? g_file_new_build_filename (path, "..", NULL) : NULL;
  g_autoptr (GFileInfo) disk = NULL;
  GStatBuf file = { 0 };

  if (folder != NULL)
    disk = g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, NULL, NULL);
  if (disk == NULL || !g_file_info_has_attribute (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE))
    return TRUE;

  g_stat (path, &file);
  return g_file_info_get_attribute_uint64 (disk, G_FILE_ATTRIBUTE_FILESYSTEM_FREE) >=
         file.st_size + growth + DISK_BLOCK;
}

static gboolean
has_unreadable_value (GSettings *settings, GKeyFile *file)
{
  g_auto (GStrv) keys = snake_backend_list_keys (settings);

  for (char **key = keys; *key != NULL; key++) {
    g_autoptr (GVariant) value = snake_backend_read (settings, *key);

    if (value == NULL && g_key_file_has_key (file, GROUP, *key, NULL))
      return TRUE;
  }
  return FALSE;
}

GBytes *
snake_key_file_find_damage (GSettings *settings)
{
  g_autofree char *path = get_path (settings);
  g_autoptr (GFile) location = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (GBytes) bytes =
      location != NULL ? g_file_load_bytes (location, NULL, NULL, NULL) : NULL;
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (bytes == NULL || g_bytes_get_size (bytes) == 0)
    return NULL;
  if (g_key_file_load_from_bytes (file, bytes, G_KEY_FILE_NONE, NULL) &&
      !has_unreadable_value (settings, file))
    return NULL;
  return g_steal_pointer (&bytes);
}

char *
snake_key_file_get_text (GSettings *settings, const char *key)
{
  g_autofree char *path = get_path (settings);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  /* What comes before a bad line is kept. */
  if (path != NULL)
    g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL);
  return g_key_file_get_value (file, GROUP, key, NULL);
}

gboolean
snake_key_file_has_missed (GSettings *settings, guint64 revision)
{
  g_autofree char *path = get_path (settings);
  g_autofree char *text = snake_key_file_get_text (settings, SNAKE_REVISION_KEY);
  g_autoptr (GVariant) stored =
      text != NULL ? g_variant_parse (G_VARIANT_TYPE_UINT64, text, NULL, NULL, NULL) : NULL;

  return path != NULL && (stored == NULL || g_variant_get_uint64 (stored) < revision);
}
