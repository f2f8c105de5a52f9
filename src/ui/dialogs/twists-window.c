#include "ui/dialogs/twists-window.h"

#include <glib/gi18n.h>

#include "session/new-game.h"
#include "ui/dialogs/board-row.h"
#include "ui/dialogs/page-window.h"
#include "ui/dialogs/twist-row.h"

static void
explain_board (AdwActionRow *row, GParamSpec *pspec, SnakeSettings *settings)
{
  g_autoptr (SnakeRecord) game =
      snake_new_game (settings, &(SnakeLaunch){ .mode = snake_mode_find ("custom") });
  gboolean is_passed_over =
      game->info.level_number != snake_settings_get_level (settings, SNAKE_SOURCE_CUSTOM);

  adw_action_row_set_subtitle (
      row, is_passed_over
               ? _ ("This level has no room for a mirror image, so the open field is used")
               : "");
}

GtkWindow *
snake_twists_window_new (SnakeSettings *settings)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("dialogs/twists-window");
  AdwComboRow *board = ADW_COMBO_ROW (gtk_builder_get_object (builder, "board"));

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")),
                               snake_twist_row_new (twist, settings, SNAKE_SOURCE_CUSTOM));

  snake_board_row_bind (board, settings, "custom-level", 1);
  explain_board (ADW_ACTION_ROW (board), NULL, settings);
  g_signal_connect_object (settings, "notify", G_CALLBACK (explain_board), board,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
