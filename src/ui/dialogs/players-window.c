#include "ui/dialogs/players-window.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/dialogs/board-row.h"
#include "ui/dialogs/page-window.h"
#include "ui/dialogs/twist-row.h"
#include "ui/widgets/format.h"

/* Playing together takes two, and the first empty seat ends the row. */
static void
enable_row (GtkWidget *row, GParamSpec *pspec, SnakeSettings *settings)
{
  gboolean is_last = gtk_widget_get_next_sibling (row) == NULL;
  gboolean is_together = FALSE;

  g_object_get (settings, "together", &is_together, NULL);
  gtk_widget_set_sensitive (
      row,
      !is_together && (!is_last || snake_settings_get_player (settings, 2) != SNAKE_SEAT_EMPTY));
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

/* Those that Versus cannot have come last, to say why. */
static void
add_twists (AdwPreferencesGroup *group, SnakeSettings *settings)
{
  for (int is_barred = FALSE; is_barred <= TRUE; is_barred++)
    for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
      if ((twist->not_for_rivals != NULL) == is_barred)
        adw_preferences_group_add (group,
                                   snake_twist_row_new (twist, settings, SNAKE_SOURCE_PLAYERS));
}

GtkWindow *
snake_players_window_new (SnakeSettings *settings)
{
  static const char *const choices[] = { "together", "remains", "closing-walls" };
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("dialogs/players-window");
  GtkWidget *rows[SNAKE_MAX_SEATS];

  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++) {
    rows[seat] = new_row (settings, seat);
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "players")),
                               rows[seat]);
  }
  for (int seat = 2; seat < SNAKE_MAX_SEATS; seat++) {
    enable_row (rows[seat], NULL, settings);
    g_signal_connect_object (settings, "notify", G_CALLBACK (enable_row), rows[seat],
                             G_CONNECT_SWAPPED);
  }

  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++)
    g_object_bind_property (settings, choices[i], gtk_builder_get_object (builder, choices[i]),
                            "active", SNAKE_BIND_BOTH_WAYS);
  add_twists (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "twists")), settings);
  snake_board_row_bind (ADW_COMBO_ROW (gtk_builder_get_object (builder, "board")), settings,
                        "versus");
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
