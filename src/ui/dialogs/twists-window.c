#include "ui/dialogs/twists-window.h"

#include "ui/dialogs/board-row.h"
#include "ui/dialogs/page-window.h"
#include "ui/dialogs/twist-row.h"

GtkWindow *
snake_twists_window_new (SnakeSettings *settings)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("dialogs/twists-window");
  AdwComboRow *board = ADW_COMBO_ROW (gtk_builder_get_object (builder, "board"));

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")),
                               snake_twist_row_new (twist, settings, SNAKE_SOURCE_CUSTOM));

  snake_board_row_bind (board, settings, "custom");
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
