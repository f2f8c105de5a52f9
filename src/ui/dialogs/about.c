#include "config.h"

#include "ui/dialogs/about.h"

#include <glib/gi18n.h>

GtkWindow *
snake_about_window_new (void)
{
  return g_object_new (ADW_TYPE_ABOUT_WINDOW, "application-name", _ ("Snake"), "application-icon",
                       APP_ID, "developer-name", _ ("The Snake authors"), "version", VERSION,
                       "license-type", GTK_LICENSE_MIT_X11, NULL);
}
