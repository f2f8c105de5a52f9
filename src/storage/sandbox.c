#include "config.h"

#include "storage/sandbox.h"

enum {
  FIELD_SOURCE = 3,
  FIELD_TARGET,
  N_FIELDS
};

/* The mounts that Flatpak makes for the app alone, as patterns. */
static const struct {
  const char *source;
  const char *target;
} private_mounts[] = {
  { "*", "/" },
  { "*", "/dev" },
  { "*/.flatpak/*", "*" }, /* /tmp and the runtime folder, unless the real ones are allowed */
  { "*/cache/tmp", "/var/tmp" },
};

static gboolean
is_private (const char *source, const char *target)
{
  for (gsize i = 0; i < G_N_ELEMENTS (private_mounts); i++)
    if (g_pattern_match_simple (private_mounts[i].source, source) &&
        g_pattern_match_simple (private_mounts[i].target, target))
      return TRUE;
  return FALSE;
}

char *
snake_sandbox_read_mounts (void)
{
  char *mounts = NULL;

  if (g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS))
    g_file_get_contents ("/proc/self/mountinfo", &mounts, NULL, NULL);
  return mounts;
}

gboolean
snake_sandbox_hides (const char *mounts, GFile *folder)
{
  g_auto (GStrv) lines = g_strsplit (mounts, "\n", -1);
  /* Flatpak copies the links that lead to an allowed folder, such as /home to /var/home. */
  g_autofree char *path = realpath (g_file_peek_path (folder), NULL);
  g_autoptr (GFile) real = path != NULL ? g_file_new_for_path (path) : g_object_ref (folder);
  gboolean hidden = FALSE;
  gsize longest = 0;

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) fields = g_strsplit (*line, " ", -1);
    g_autofree char *target = NULL;
    g_autoptr (GFile) top = NULL;

    if (g_strv_length (fields) < N_FIELDS)
      continue;
    target = g_strcompress (fields[FIELD_TARGET]);
    top = g_file_new_for_path (target);
    if (strlen (target) >= longest && (g_file_equal (real, top) || g_file_has_prefix (real, top))) {
      longest = strlen (target);
      hidden = is_private (fields[FIELD_SOURCE], target);
    }
  }
  return hidden;
}

static char *
quote (const char *word)
{
  return g_regex_match_simple ("^[-A-Za-z0-9_=./]+\\z", word, G_REGEX_RAW, 0)
             ? g_strdup (word)
             : g_shell_quote (word);
}

/* The player's working folder is not known in the sandbox, so the shell has to fill it in. */
static void
allow_folder (GString *command, const char *name)
{
  static const char here[] = " --filesystem=\"$PWD\"";
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (name);
  g_autofree char *scheme = g_uri_parse_scheme (name);
  gboolean is_relative = scheme == NULL && !g_path_is_absolute (name);
  const char *path = is_relative || !g_file_is_native (file) ? name : g_file_peek_path (file);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *quoted = quote (folder);

  if (is_relative && strstr (command->str, here) == NULL)
    g_string_append (command, here);
  if (g_path_is_absolute (folder))
    g_string_append_printf (command, " --filesystem=%s", quoted);
  else if (is_relative && !g_str_equal (folder, "."))
    g_string_append_printf (command, " --filesystem=\"$(realpath -- %s)\"", quoted);
}

char *
snake_sandbox_get_command (const char *const *argv, const char *const *names)
{
  GString *command = g_string_new ("flatpak run");

  for (const char *const *name = names; *name != NULL; name++)
    allow_folder (command, *name);
  g_string_append (command, " " APP_ID);
  for (const char *const *word = argv + 1; *word != NULL; word++) {
    g_autofree char *quoted = quote (*word);

    g_string_append_printf (command, " %s", quoted);
  }
  return g_string_free (command, FALSE);
}
