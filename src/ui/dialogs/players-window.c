#include "ui/dialogs/players-window.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/dialogs/board-row.h"
#include "ui/dialogs/choice-row.h"
#include "ui/format.h"

static gboolean
is_taken (GValue *taken, GVariant *player, gpointer data)
{
  g_value_set_boolean (taken, !g_str_equal (g_variant_get_string (player, NULL), "nobody"));
  return TRUE;
}

static GtkWidget *
new_row (GSettings *settings, int seat)
{
  static const char *const nicks[] = { "person", "gentle", "clever", "ruthless", "nobody" };
  g_autofree char *key = g_strdup_printf ("player-%d", seat + 1);
  g_autofree char *name = snake_name_seat (seat);
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);
  GtkWidget *row = NULL;

  for (SnakeDriver driver = SNAKE_DRIVER_PERSON; driver <= SNAKE_DRIVER_RUTHLESS; driver++)
    gtk_string_list_append (choices, snake_name_driver (driver));
  if (seat >= 2)
    /* Translators: this seat stays empty */
    gtk_string_list_append (choices, C_ ("player", "Nobody"));

  row = g_object_new (ADW_TYPE_COMBO_ROW, "title", name, "model", choices, NULL);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), snake_badge_new (settings, seat));
  snake_choice_row_bind (
      ADW_COMBO_ROW (row), settings, key,
      g_variant_new_strv (nicks, g_list_model_get_n_items (G_LIST_MODEL (choices))));
  if (seat == SNAKE_MAX_SEATS - 1)
    g_settings_bind_with_mapping (settings, "player-3", row, "sensitive", G_SETTINGS_BIND_GET,
                                  is_taken, NULL, NULL, NULL);
  return row;
}

GtkWindow *
snake_players_window_new (GSettings *settings)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/Snake/dialogs/players-window.ui");

  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "players")),
                               new_row (settings, seat));
  snake_board_row_bind (ADW_COMBO_ROW (gtk_builder_get_object (builder, "board")), settings,
                        "versus-level", SNAKE_MAX_SEATS);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
