#include "ui/editor/trial-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/widgets/format.h"

static const char *
name_result (const SnakeLevelTrial *trial)
{
  if (trial->n_cleared > 0)
    return _ ("The Computer Cleared It");
  return trial->is_undecided ? _ ("The Computer Is Still Eating")
                             : _ ("The Computer Did Not Clear It");
}

static char *
describe_result (const SnakeLevelTrial *trial, int quota)
{
  g_autofree char *time = snake_format_duration (trial->best->elapsed_ms);
  GString *text = g_string_new (NULL);

  if (trial->n_cleared > 0) {
    /* Translators: %s is a time, such as “0:42” */
    g_string_printf (text,
                     ngettext ("It won %d of %d try, and took %s at best.",
                               "It won %d of %d tries, and took %s at best.", trial->n_tries),
                     trial->n_cleared, trial->n_tries, time);
    return g_string_free (text, FALSE);
  }

  if (quota > 0)
    g_string_printf (text, ngettext ("It got %d of %d bite.", "It got %d of %d bites.", quota),
                     trial->most_bites, quota);
  else
    g_string_printf (text, ngettext ("It got %d bite.", "It got %d bites.", trial->most_bites),
                     trial->most_bites);
  snake_append_line (text, trial->is_undecided
                               ? _ ("The level is too long to be played to its end here.")
                               : _ ("A person may still manage it."));
  return g_string_free (text, FALSE);
}

GtkWindow *
snake_trial_dialog_new (const SnakeLevelTrial *trial, int quota)
{
  g_autofree char *body = describe_result (trial, quota);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (NULL, name_result (trial), body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Close"), "watch",
                                    _ ("_Watch Its Best Try"), NULL);
  adw_message_dialog_set_default_response (dialog, "watch");
  return GTK_WINDOW (dialog);
}
