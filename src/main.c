#include "config.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "cli/headless.h"
#include "cli/options.h"
#include "cli/verify.h"
#include "storage/backend.h"
#include "ui/application.h"
#include "ui/renderer.h"

#define EXIT_USAGE 2

static int
fail (const GError *error, int status)
{
  g_printerr ("snake: %s\n", error->message);
  return status;
}

static gboolean
run (const SnakeOptions *options, GError **error)
{
  g_autoptr (GSettings) settings = NULL;

  if (options->verify_file != NULL)
    return snake_verify (options->verify_file, options->trace, error);

  settings = snake_backend_open (NULL, error);
  if (settings == NULL)
    return FALSE;
  if (options->headless)
    return snake_play_headless (settings, &options->launch, error);
  return snake_application_run (settings, &options->launch, error);
}

int
main (int argc, char **argv)
{
  const char *locale_dir = g_getenv ("SNAKE_LOCALE_DIR");
  g_autoptr (GError) error = NULL;
  g_auto (SnakeOptions) options = { 0 };

  snake_renderer_prepare ();

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locale_dir != NULL ? locale_dir : LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  if (!snake_options_parse (&options, argv, &error))
    return fail (error, EXIT_USAGE);
  if (options.version) {
    g_print ("snake %s\n", VERSION);
    return EXIT_SUCCESS;
  }

  return run (&options, &error) ? EXIT_SUCCESS : fail (error, EXIT_FAILURE);
}
