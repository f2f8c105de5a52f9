#include "ui/dialogs/board-row.h"

#include <glib/gi18n.h>

#include "engine/game.h"
#include "modes/levels.h"
#include "ui/widgets/format.h"

static gboolean
to_position (GBinding *binding, const GValue *number, GValue *position, gpointer data)
{
  GArray *numbers = data;

  g_value_set_uint (position, 0);
  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index (numbers, int, i) == g_value_get_int (number))
      g_value_set_uint (position, i);
  return TRUE;
}

static gboolean
to_number (GBinding *binding, const GValue *position, GValue *number, gpointer data)
{
  GArray *numbers = data;

  if (g_value_get_uint (position) >= numbers->len)
    return FALSE;
  g_value_set_int (number, g_array_index (numbers, int, g_value_get_uint (position)));
  return TRUE;
}

void
snake_board_row_bind (AdwComboRow *row, SnakeSettings *settings, const char *property, int seats)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GArray *numbers = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (int)), 1);

  /* Translators: a board with no maze on it */
  gtk_string_list_append (names, _ ("Open Field"));
  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);

    if (snake_level_is_plain (level) && snake_level_seats (level, seats, NULL)) {
      g_array_append_val (numbers, number);
      gtk_string_list_take (names, snake_name_level (number, ""));
    }
  }

  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  g_object_bind_property_full (settings, property, row, "selected", SNAKE_BIND_BOTH_WAYS,
                               to_position, to_number, numbers, (GDestroyNotify) g_array_unref);
}
