#include "ui/dialogs/help-window.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/widgets.h"

#define PICTURE_PIXELS 148

GtkWindow *
snake_help_window_new (GSettings *settings)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/Snake/dialogs/help-window.ui");

  adw_bin_set_child (
      ADW_BIN (gtk_builder_get_object (builder, "picture")),
      snake_picture_new_for_mode (snake_mode_find ("classic"), settings, NULL, PICTURE_PIXELS));
  for (const SnakeMode *mode = snake_modes; mode->id != NULL; mode++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "modes")),
                               snake_mode_row_new (mode, settings, _ (mode->help)));
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
