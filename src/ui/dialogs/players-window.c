#include "ui/dialogs/players-window.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/dialogs/board-row.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/page-window.h"
#include "ui/dialogs/twists-window.h"
#include "ui/widgets/format.h"

/* For the third and the fourth seat. Playing together takes two, and seats are filled in order. */
static void
enable_row (GtkWidget *row, GParamSpec *pspec, SnakeSettings *settings)
{
  gboolean is_fourth = gtk_widget_get_next_sibling (row) == NULL;
  gboolean follows_gap = is_fourth && snake_settings_get_player (settings, 2) == SNAKE_SEAT_EMPTY;
  gboolean is_together = FALSE;

  g_object_get (settings, "together", &is_together, NULL);
  gtk_widget_set_sensitive (row, !is_together && !follows_gap);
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
  return row;
}

static void
add_seats (AdwPreferencesGroup *group, SnakeSettings *settings)
{
  GtkWidget *rows[SNAKE_MAX_SEATS];

  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++) {
    rows[seat] = new_row (settings, seat);
    adw_preferences_group_add (group, rows[seat]);
  }
  for (int seat = 2; seat < SNAKE_MAX_SEATS; seat++) {
    enable_row (rows[seat], NULL, settings);
    g_signal_connect_object (settings, "notify", G_CALLBACK (enable_row), rows[seat],
                             G_CONNECT_SWAPPED);
  }
}

static void
show_twists (AdwActionRow *row, GParamSpec *pspec, SnakeSettings *settings)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *markup = NULL;

  snake_describe_twists (names, snake_settings_get_twists (settings, SNAKE_SOURCE_PLAYERS));
  markup = g_markup_escape_text (names->str, -1);
  adw_action_row_set_subtitle (row, markup);
}

static void
choose_twists (GtkWidget *row, SnakeSettings *settings)
{
  snake_present_dialog (snake_twists_window_new (settings, SNAKE_SOURCE_PLAYERS),
                        GTK_WINDOW (gtk_widget_get_root (row)));
}

static void
bind_twists (AdwActionRow *row, SnakeSettings *settings)
{
  show_twists (row, NULL, settings);
  g_signal_connect_object (settings, "notify::versus-twists", G_CALLBACK (show_twists), row,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "activated", G_CALLBACK (choose_twists), settings,
                           G_CONNECT_DEFAULT);
}

GtkWindow *
snake_players_window_new (SnakeSettings *settings)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (SNAKE_TYPE_BOARD_ROW);
  builder = snake_page_window_build ("dialogs/players-window", settings);
  add_seats (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "players")), settings);
  snake_board_row_bind (SNAKE_BOARD_ROW (gtk_builder_get_object (builder, "board")), settings,
                        "versus");
  bind_twists (ADW_ACTION_ROW (gtk_builder_get_object (builder, "twists")), settings);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
