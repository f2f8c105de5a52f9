#include "ui/dialogs/board-row.h"

#include <glib/gi18n.h>

#include "engine/game.h"
#include "modes/levels.h"
#include "ui/dialogs/choice-row.h"
#include "ui/format.h"

void
snake_board_row_bind (AdwComboRow *row, GSettings *settings, const char *key, int seats)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GVariantBuilder numbers;

  g_variant_builder_init (&numbers, G_VARIANT_TYPE ("ai"));
  g_variant_builder_add (&numbers, "i", 0);
  /* Translators: a board with no maze on it */
  gtk_string_list_append (names, _ ("Open Field"));

  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);

    if (snake_level_seats (level, seats, NULL)) {
      g_variant_builder_add (&numbers, "i", number);
      gtk_string_list_take (names, snake_name_level (number, ""));
    }
  }

  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  snake_choice_row_bind (row, settings, key, g_variant_builder_end (&numbers));
}
