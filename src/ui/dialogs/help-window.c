#include "ui/dialogs/help-window.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/dialogs/page-window.h"
#include "ui/widgets/widgets.h"

#define PICTURE_PIXELS 148

typedef struct {
  SnakeSettings *settings;
  const SnakeMode *next;
} Filling;

/* Laying out all that text at once would hold the window up, and it starts out of view. */
static gboolean
add_next_mode (GtkWidget *group, GdkFrameClock *clock, gpointer data)
{
  Filling *filling = data;
  const SnakeMode *mode = filling->next++;

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                             snake_mode_row_new (mode, filling->settings, _ (mode->help)));
  return filling->next->id != NULL;
}

GtkWindow *
snake_help_window_new (SnakeSettings *settings)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("help-window");

  adw_bin_set_child (
      ADW_BIN (gtk_builder_get_object (builder, "picture")),
      snake_picture_new_for_mode (snake_mode_find ("classic"), settings, NULL, PICTURE_PIXELS));
  gtk_widget_add_tick_callback (
      GTK_WIDGET (gtk_builder_get_object (builder, "modes")), add_next_mode,
      g_memdup2 (&(Filling){ settings, snake_modes_list () }, sizeof (Filling)), g_free);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
