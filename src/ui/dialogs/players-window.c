#include "ui/dialogs/players-window.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/dialogs/board-row.h"
#include "ui/dialogs/page-window.h"
#include "ui/widgets/format.h"

static gboolean
is_taken (GBinding *binding, const GValue *choice, GValue *taken, gpointer data)
{
  g_value_set_boolean (taken, g_value_get_enum (choice) != SNAKE_SEAT_EMPTY);
  return TRUE;
}

static GtkWidget *
new_row (SnakeSettings *settings, int seat)
{
  g_autofree char *property = g_strdup_printf ("player-%d", seat + 1);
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
  g_object_bind_property (settings, property, row, "selected", SNAKE_BIND_BOTH_WAYS);
  if (seat == SNAKE_MAX_SEATS - 1)
    g_object_bind_property_full (settings, "player-3", row, "sensitive", G_BINDING_SYNC_CREATE,
                                 is_taken, NULL, NULL, NULL);
  return row;
}

GtkWindow *
snake_players_window_new (SnakeSettings *settings)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("players-window");

  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "players")),
                               new_row (settings, seat));
  snake_board_row_bind (ADW_COMBO_ROW (gtk_builder_get_object (builder, "board")), settings,
                        "versus-level", SNAKE_MAX_SEATS);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
