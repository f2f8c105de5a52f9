#include "cli/options.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "engine/error.h"
#include "storage/sandbox.h"

static gboolean
parse_number (const char *option,
              const char *text,
              guint64 minimum,
              guint64 maximum,
              guint64 *number,
              GError **error)
{
  g_autofree char *low = g_strdup_printf ("%" G_GUINT64_FORMAT, minimum);
  g_autofree char *high = g_strdup_printf ("%" G_GUINT64_FORMAT, maximum);

  return g_ascii_string_to_unsigned (text, 10, minimum, maximum, number, NULL) ||
         /* Translators: the first %s is a command line option, such as --columns */
         snake_fail (error, SNAKE_ERROR_INVALID, _ ("%s must be a whole number from %s to %s"),
                     option, low, high);
}

static gboolean
parse_rule (const char *option, const char *text, gpointer data, GError **error)
{
  SnakeOptions *options = data;
  const SnakeField *field = snake_rules_fields;
  guint64 number = 0;

  while (!g_str_equal (field->name, option + strlen ("--")))
    field++;
  return parse_number (option, text, field->minimum, field->maximum, &number, error) &&
         snake_field_set (field, &options->launch.rules, (gint64) number);
}

static gboolean
parse_seed (const char *option, const char *text, gpointer data, GError **error)
{
  SnakeOptions *options = data;

  options->launch.has_seed = TRUE;
  return parse_number (option, text, 0, G_MAXUINT64, &options->launch.seed, error);
}

static gboolean
parse_mode (const char *option, const char *text, gpointer data, GError **error)
{
  SnakeOptions *options = data;
  g_autoptr (GString) ids = g_string_new (NULL);

  options->launch.mode = snake_mode_find (text);
  if (options->launch.mode != NULL)
    return TRUE;

  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++)
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", mode->id);
  return snake_fail (error, SNAKE_ERROR_INVALID, _ ("Unknown mode “%s”; the modes are %s"), text,
                     ids->str);
}

static gboolean
parse_file (const char *option, const char *text, gpointer data, GError **error)
{
  SnakeOptions *options = data;
  GFile **file = &options->launch.file;

  if (g_str_equal (option, "--verify"))
    file = &options->verify_file;
  else if (g_str_equal (option, "--record"))
    file = &options->launch.record_file;

  if (*file != NULL)
    return snake_fail (error, SNAKE_ERROR_INVALID, _ ("Only one file can be given"));
  *file = g_file_new_for_commandline_arg (text);
  g_ptr_array_add (options->file_names, g_strdup (text));
  return TRUE;
}

static gboolean
can_write (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_file_test (folder, G_FILE_TEST_IS_DIR) && g_access (folder, W_OK) == 0 &&
         (!g_file_test (path, G_FILE_TEST_EXISTS) || g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

/* A game is too long to find out only afterwards that its record has nowhere to go. */
static gboolean
check_record_file (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *path = g_file_peek_path (file);

  return (path != NULL && can_write (path)) ||
         snake_fail (error, SNAKE_ERROR_INVALID, _ ("Cannot write to “%s”"), name);
}

static gboolean
check_sandbox (const SnakeOptions *options, char **argv, GError **error)
{
  g_autofree char *mounts = snake_sandbox_read_mounts ();
  const char *const *names = (const char *const *) options->file_names->pdata;

  for (guint i = 0; mounts != NULL && i < options->file_names->len; i++) {
    g_autoptr (GFile) file = g_file_new_for_commandline_arg (names[i]);
    g_autoptr (GFile) folder = g_file_get_parent (file);
    gboolean is_written =
        options->launch.record_file != NULL && g_file_equal (file, options->launch.record_file);

    if (folder != NULL && g_file_is_native (folder) && snake_sandbox_hides (mounts, folder) &&
        (is_written || !g_file_query_exists (file, NULL))) {
      g_autofree char *name = g_filename_display_name (names[i]);
      g_autofree char *command = snake_sandbox_get_command ((const char *const *) argv, names);

      return snake_fail (error, SNAKE_ERROR_INVALID,
                         /* Translators: a file's name, then a command to type */
                         _ ("“%s” is outside the sandbox. To allow its folder, run:\n%s"), name,
                         command);
    }
  }
  return TRUE;
}

static gboolean
fail_needs (const char *option, const char *needed, GError **error)
{
  /* Translators: both are command line options */
  return snake_fail (error, SNAKE_ERROR_INVALID, _ ("%s needs %s"), option, needed);
}

static gboolean
check_together (const SnakeOptions *options, GError **error)
{
  if (options->trace && options->verify_file == NULL)
    return fail_needs ("--trace", "--verify", error);
  if (options->headless && !options->launch.autopilot)
    return fail_needs ("--headless", "--autopilot", error);
  if (options->verify_file != NULL && options->launch.file != NULL)
    return snake_fail (error, SNAKE_ERROR_INVALID, _ ("Only one file can be given"));
  return TRUE;
}

gboolean
snake_options_parse (SnakeOptions *options, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "columns", 0, 0, G_OPTION_ARG_CALLBACK, parse_rule, N_ ("Width of the board, in cells"),
      "N" },
    { "rows", 0, 0, G_OPTION_ARG_CALLBACK, parse_rule, N_ ("Height of the board, in cells"), "N" },
    { "step-ms", 0, 0, G_OPTION_ARG_CALLBACK, parse_rule,
      N_ ("Milliseconds from one step to the next"), "N" },
    { "mode", 0, 0, G_OPTION_ARG_CALLBACK, parse_mode, N_ ("Game mode"), "ID" },
    { "seed", 0, 0, G_OPTION_ARG_CALLBACK, parse_seed,
      N_ ("Number that decides where food appears"), "N" },
    { "autopilot", 0, 0, G_OPTION_ARG_NONE, &options->launch.autopilot,
      N_ ("Let the computer play the first snake"), NULL },
    { "headless", 0, 0, G_OPTION_ARG_NONE, &options->headless,
      N_ ("With --autopilot, play at full speed with no window"), NULL },
    { "record", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, parse_file,
      N_ ("Also write the game’s replay to this file"), "FILE" },
    { "verify", 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, parse_file,
      N_ ("Check a replay or a level, and print a summary"), "FILE" },
    { "trace", 0, 0, G_OPTION_ARG_NONE, &options->trace, N_ ("With --verify, print every step"),
      NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, G_OPTION_FLAG_FILENAME, G_OPTION_ARG_CALLBACK, parse_file, NULL,
      "[FILE]" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) arguments = g_strdupv (argv);
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, options, NULL);

  options->file_names = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_option_group_add_entries (group, entries);
  g_option_group_set_translation_domain (group, textdomain (NULL));
  g_option_context_set_main_group (context, group);
  g_option_context_set_summary (context, _ ("Eat, grow and mind your tail"));
  return g_option_context_parse_strv (context, &arguments, error) &&
         check_together (options, error) && check_sandbox (options, argv, error) &&
         (options->launch.record_file == NULL ||
          check_record_file (options->launch.record_file, error));
}

void
snake_options_clear (SnakeOptions *options)
{
  g_clear_object (&options->launch.file);
  g_clear_object (&options->launch.record_file);
  g_clear_object (&options->verify_file);
  g_clear_pointer (&options->file_names, g_ptr_array_unref);
}
