#include "ui/editor/details-window.h"

#include "ui/dialogs/page-window.h"
#include "ui/dialogs/twist-row.h"

GtkWindow *
snake_details_window_new (SnakeDraft *draft, SnakeSettings *settings)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("editor/details-window", draft);

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    GtkWidget *row = snake_twist_row_new_unbound (twist, settings);

    g_object_bind_property (draft, "twists", row, "twists", SNAKE_BIND_BOTH_WAYS);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")),
                               row);
  }
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
