#include "ui/editor/details-window.h"

#include "ui/dialogs/page-window.h"
#include "ui/dialogs/twist-row.h"

#define BOTH_WAYS (G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL)

GtkWindow *
snake_details_window_new (SnakeDraft *draft, SnakeSettings *settings)
{
  static const char *const numbers[] = { "quota", "columns", "rows" };
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("editor/details-window");

  g_object_bind_property (draft, "name", gtk_builder_get_object (builder, "name"), "text",
                          BOTH_WAYS);
  g_signal_connect_swapped (gtk_builder_get_object (builder, "name"), "activate",
                            G_CALLBACK (gtk_window_close),
                            gtk_builder_get_object (builder, "window"));
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_object_bind_property (draft, numbers[i], gtk_builder_get_object (builder, numbers[i]),
                            "value", BOTH_WAYS);

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    GtkWidget *row = snake_twist_row_new_unbound (twist, settings);

    g_object_bind_property (draft, "twists", row, "twists", BOTH_WAYS);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")),
                               row);
  }
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
