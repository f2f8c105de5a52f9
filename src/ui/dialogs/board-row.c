#include "ui/dialogs/board-row.h"

#include <glib/gi18n.h>

#include "formats/level-problems.h"
#include "modes/levels.h"
#include "session/new-game.h"
#include "ui/widgets/format.h"

typedef struct {
  int number;
  char *id;
} Board;

typedef struct {
  SnakeSettings *settings;
  const SnakeMode *mode;
  GArray *boards; /* as the row lists them */
  gboolean is_updating;
} Choice;

static void
clear_board (gpointer board)
{
  g_free (((Board *) board)->id);
}

static void
free_choice (gpointer data)
{
  Choice *choice = data;

  g_array_unref (choice->boards);
  g_object_unref (choice->settings);
  g_free (choice);
}

/* Why @level is no board for the mode, whichever twists are chosen; or NULL. */
static const char *
find_obstacle (const Choice *choice, const SnakeLevel *level)
{
  if (choice->mode->source == SNAKE_SOURCE_PLAYERS)
    return snake_level_find_versus_obstacle (level, SNAKE_MAX_SEATS);
  if (!snake_level_is_plain (level))
    return _ ("This level has twists or things of its own");
  return snake_level_is_playable (level) ? NULL : _ ("This level cannot be played yet");
}

static char *
explain (const Choice *choice, const Board *board)
{
  g_autoptr (SnakeRecord) game =
      snake_new_game (choice->settings, &(SnakeLaunch){ .mode = choice->mode });
  g_autoptr (SnakeLevel) own = NULL;
  const char *obstacle = NULL;

  if (game->level != NULL || (board->number == 0 && *board->id == '\0'))
    return g_strdup ("");

  own = snake_library_load (snake_settings_get_library (choice->settings), board->id);
  obstacle = own != NULL ? find_obstacle (choice, own) : NULL;
  if (obstacle == NULL)
    return g_strdup (_ ("This level has no room for a mirror image, so the open field is used"));
  /* Translators: %s is a sentence without its period, which says why a level does not fit */
  return g_markup_printf_escaped (_ ("%s. The open field is used instead."), obstacle);
}

static void
show_choice (AdwComboRow *row)
{
  Choice *choice = g_object_get_data (G_OBJECT (row), "choice");
  int number = snake_settings_get_level (choice->settings, choice->mode->source);
  const char *id = snake_settings_get_own_level (choice->settings, choice->mode->source);
  const Board *boards = (gpointer) choice->boards->data;
  guint position = choice->boards->len - 1;
  g_autofree char *explanation = NULL;

  while (position > 0 &&
         (boards[position].number != number || !g_str_equal (boards[position].id, id)))
    position--;

  choice->is_updating = TRUE;
  adw_combo_row_set_selected (row, position);
  choice->is_updating = FALSE;
  explanation = explain (choice, &boards[position]);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), explanation);
}

static void
on_selected (AdwComboRow *row, GParamSpec *pspec, Choice *choice)
{
  guint position = adw_combo_row_get_selected (row);
  const Board *boards = (gpointer) choice->boards->data;

  if (!choice->is_updating && position < choice->boards->len)
    snake_settings_set_board (choice->settings, choice->mode->source, boards[position].number,
                              boards[position].id);
}

static void
offer (Choice *choice, GtkStringList *names, int number, const char *id, char *name)
{
  Board board = { number, g_strdup (id) };

  g_array_append_val (choice->boards, board);
  gtk_string_list_take (names, name);
}

/* The chosen one is listed even if it no longer fits, so that the row can say why. */
static void
offer_own_levels (Choice *choice, GtkStringList *names)
{
  g_autoptr (GPtrArray) items =
      snake_library_list (snake_settings_get_library (choice->settings), SNAKE_SHELF_KEPT);
  const char *chosen = snake_settings_get_own_level (choice->settings, choice->mode->source);

  for (guint i = 0; i < items->len; i++) {
    const SnakeLevel *level = snake_library_item_get_level (items->pdata[i]);
    const char *id = snake_library_item_get_id (items->pdata[i]);

    if (level != NULL && (g_str_equal (id, chosen) || find_obstacle (choice, level) == NULL))
      offer (choice, names, 0, id, snake_name_level (0, level->name));
  }
}

void
snake_board_row_bind (AdwComboRow *row, SnakeSettings *settings, const char *mode_id)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (settings), snake_mode_find (mode_id),
                      g_array_new (FALSE, FALSE, sizeof (Board)) };
  g_array_set_clear_func (choice->boards, clear_board);
  g_object_set_data_full (G_OBJECT (row), "choice", choice, free_choice);

  /* Translators: a board with no maze on it */
  offer (choice, names, 0, "", g_strdup (_ ("Open Field")));
  offer_own_levels (choice, names);
  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);

    if (find_obstacle (choice, level) == NULL)
      offer (choice, names, number, "", snake_name_level (number, ""));
  }

  adw_combo_row_set_model (row, G_LIST_MODEL (names));
  show_choice (row);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_selected), choice);
  g_signal_connect_object (settings, "notify", G_CALLBACK (show_choice), row, G_CONNECT_SWAPPED);
}
