#include "config.h"

#include "ui/dialogs/about.h"

#include <glib/gi18n.h>

/* Those of the metainfo's newest release. */
static const char *const release_notes[] = {
  N_ ("A journey of sixty levels, with stars to earn, and an editor for your own"),
  N_ ("Six new twists, Daily medals and achievements"),
  N_ ("The snake has a face, and every event has an effect and a sound"),
  N_ ("Your settings, scores, saved games and replays carry over"),
};

static char *
list_release_notes (void)
{
  GString *list = g_string_new ("<ul>");

  for (gsize i = 0; i < G_N_ELEMENTS (release_notes); i++) {
    g_autofree char *item = g_markup_printf_escaped ("<li>%s</li>", _ (release_notes[i]));

    g_string_append (list, item);
  }
  return g_string_free (g_string_append (list, "</ul>"), FALSE);
}

GtkWindow *
snake_about_window_new (void)
{
  g_autofree char *notes = list_release_notes ();

  return g_object_new (ADW_TYPE_ABOUT_WINDOW, "application-name", _ ("Snake"), "application-icon",
                       APP_ID, "developer-name", _ ("The Snake authors"), "version", VERSION,
                       "release-notes", notes, "license-type", GTK_LICENSE_MIT_X11, NULL);
}
