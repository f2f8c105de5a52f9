#include "ui/dialogs/twists-window.h"

#include "ui/dialogs/board-row.h"
#include "ui/dialogs/page-window.h"
#include "ui/dialogs/twist-row.h"

/* Those that Versus cannot have come last, to say why. */
static void
add_twists (AdwPreferencesGroup *group, SnakeSettings *settings, SnakeSource source)
{
  for (int is_barred = FALSE; is_barred <= TRUE; is_barred++)
    for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
      if ((source == SNAKE_SOURCE_PLAYERS && twist->not_for_rivals != NULL) == is_barred)
        adw_preferences_group_add (group, snake_twist_row_new (twist, settings, source));
}

GtkWindow *
snake_twists_window_new (SnakeSettings *settings, SnakeSource source)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (SNAKE_TYPE_BOARD_ROW);
  builder = snake_page_window_build ("dialogs/twists-window", NULL);

  add_twists (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")), settings, source);
  if (source == SNAKE_SOURCE_CUSTOM)
    snake_board_row_bind (SNAKE_BOARD_ROW (gtk_builder_get_object (builder, "board")), settings,
                          "custom");
  else
    gtk_widget_set_visible (GTK_WIDGET (gtk_builder_get_object (builder, "board_group")), FALSE);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
