#include "ui/dialogs/twists-window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/board-row.h"
#include "ui/dialogs/page-window.h"
#include "ui/widgets/widgets.h"

static gboolean
has_twist (GBinding *binding, const GValue *ids, GValue *is_on, gpointer id)
{
  g_value_set_boolean (is_on, g_strv_contains (g_value_get_boxed (ids), id));
  return TRUE;
}

static gboolean
switch_twist (GBinding *binding, const GValue *is_on, GValue *ids, gpointer id)
{
  g_autoptr (GObject) settings = g_binding_dup_source (binding);
  g_autoptr (GStrvBuilder) new_ids = g_strv_builder_new ();
  g_auto (GStrv) old_ids = NULL;

  g_object_get (settings, "twists", &old_ids, NULL);
  for (char **other = old_ids; *other != NULL; other++)
    if (!g_str_equal (*other, id))
      g_strv_builder_add (new_ids, *other);
  if (g_value_get_boolean (is_on))
    g_strv_builder_add (new_ids, id);
  g_value_take_boxed (ids, g_strv_builder_end (new_ids));
  return TRUE;
}

static GtkWidget *
new_row (const SnakeMode *mode, SnakeSettings *settings)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = snake_mode_row_new (mode, settings, _ (mode->summary));

  g_object_bind_property_full (settings, "twists", toggle, "active", SNAKE_BIND_BOTH_WAYS,
                               has_twist, switch_twist, (gpointer) mode->id, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  snake_mode_get_name (mode), -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);
  return row;
}

GtkWindow *
snake_twists_window_new (SnakeSettings *settings)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("twists-window");

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")),
                               new_row (snake_mode_find (twist->id), settings));
  snake_board_row_bind (ADW_COMBO_ROW (gtk_builder_get_object (builder, "board")), settings,
                        "custom-level", 1);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
