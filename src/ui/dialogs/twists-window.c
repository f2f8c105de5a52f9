#include "ui/dialogs/twists-window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/board-row.h"
#include "ui/widgets.h"

#define TWIST_KEY "snake-twist"

static void
on_switched (GSettings *settings, GParamSpec *pspec, GtkSwitch *toggle)
{
  guint twist = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (toggle), TWIST_KEY));
  guint twists = g_settings_get_flags (settings, "twists");

  g_settings_set_flags (settings, "twists",
                        gtk_switch_get_active (toggle) ? twists | twist : twists & ~twist);
}

GtkWindow *
snake_twists_window_new (GSettings *settings)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/Snake/dialogs/twists-window.ui");

  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    GtkWidget *row = NULL;
    GtkWidget *toggle = NULL;

    if (mode->twists == 0)
      continue;

    toggle = g_object_new (GTK_TYPE_SWITCH, "active",
                           (g_settings_get_flags (settings, "twists") & mode->twists) != 0,
                           "valign", GTK_ALIGN_CENTER, NULL);
    g_object_set_data (G_OBJECT (toggle), TWIST_KEY, GUINT_TO_POINTER (mode->twists));
    g_signal_connect_object (toggle, "notify::active", G_CALLBACK (on_switched), settings,
                             G_CONNECT_SWAPPED);
    gtk_accessible_update_property (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    snake_mode_get_name (mode), -1);

    row = snake_mode_row_new (mode, settings, _ (mode->summary));
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")),
                               row);
  }

  snake_board_row_bind (ADW_COMBO_ROW (gtk_builder_get_object (builder, "board")), settings,
                        "custom-level", 1);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
