#include "storage/file-endings.h"

#include "formats/text.h"

gboolean
snake_file_has_ending (GFile *file, const char *ending)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, ending) == 0;
}

char *
snake_file_get_stem (GFile *file)
{
  static GRegex *endings;
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_filename_display_basename (path);

  return g_regex_replace_literal (
      snake_text_get_regex (&endings, "(\\.(snakelevel|snake|txt|text|csv|tsv|md))+$"), name, -1, 0,
      "", 0, NULL);
}

gboolean
snake_file_is_in_portal (GFile *file)
{
  g_autoptr (GFile) mount = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) in_flatpak = g_file_new_for_path ("/run/flatpak/doc");

  return g_file_has_prefix (file, mount) || g_file_has_prefix (file, in_flatpak);
}

GFile *
snake_file_add_ending (GFile *chosen, const char *ending)
{
  g_autofree char *uri = g_file_get_uri (chosen);
  g_autofree char *longer = g_strconcat (uri, ending, NULL);
  g_autoptr (GFile) file = g_file_new_for_uri (longer);

  if (snake_file_has_ending (chosen, ending))
    return g_object_ref (chosen);
  if (snake_file_is_in_portal (chosen) ||
      g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
          G_FILE_TYPE_UNKNOWN)
    return NULL;
  return g_steal_pointer (&file);
}
