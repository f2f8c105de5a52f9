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
  GtkStringList *names;
  gboolean is_updating;

  GPtrArray *unchecked; /* of SnakeLibraryItem */
  guint n_own;
  guint idle_id;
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

  g_clear_handle_id (&choice->idle_id, g_source_remove);
  g_ptr_array_unref (choice->unchecked);
  g_object_unref (choice->names);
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
offer (Choice *choice, guint position, int number, const char *id, const char *name)
{
  Board board = { number, g_strdup (id) };

  g_array_insert_val (choice->boards, position, board);
  choice->is_updating = TRUE;
  gtk_string_list_splice (choice->names, position, 0, (const char *[]){ name, NULL });
  choice->is_updating = FALSE;
}

/* The chosen one is listed even if it no longer fits, so that the row can say why. */
static void
offer_own_level (Choice *choice, SnakeLibraryItem *item, gboolean is_chosen)
{
  const SnakeLevel *level = snake_library_item_get_level (item);
  g_autofree char *name = level != NULL ? snake_name_level (0, level->name) : NULL;

  if (level != NULL && (is_chosen || find_obstacle (choice, level) == NULL))
    offer (choice, ++choice->n_own, 0, snake_library_item_get_id (item), name);
}

/* One at a time, since hundreds of levels would hold up the dialog. */
static gboolean
offer_next_own_level (gpointer data)
{
  Choice *choice = data;
  g_autoptr (SnakeLibraryItem) item = NULL;

  if (choice->unchecked->len == 0) {
    choice->idle_id = 0;
    return G_SOURCE_REMOVE;
  }
  item = g_ptr_array_steal_index (choice->unchecked, 0);
  offer_own_level (choice, item, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
offer_own_levels (Choice *choice)
{
  const char *chosen = snake_settings_get_own_level (choice->settings, choice->mode->source);

  choice->unchecked =
      snake_library_list (snake_settings_get_library (choice->settings), SNAKE_SHELF_KEPT);
  for (guint i = 0; i < choice->unchecked->len; i++) {
    if (g_str_equal (snake_library_item_get_id (choice->unchecked->pdata[i]), chosen)) {
      offer_own_level (choice, choice->unchecked->pdata[i], TRUE);
      g_ptr_array_remove_index (choice->unchecked, i);
    }
  }
  choice->idle_id = g_idle_add (offer_next_own_level, choice);
}

void
snake_board_row_bind (AdwComboRow *row, SnakeSettings *settings, const char *mode_id)
{
  Choice *choice = g_new (Choice, 1);

  *choice = (Choice){ g_object_ref (settings), snake_mode_find (mode_id),
                      g_array_new (FALSE, FALSE, sizeof (Board)), gtk_string_list_new (NULL) };
  g_array_set_clear_func (choice->boards, clear_board);
  g_object_set_data_full (G_OBJECT (row), "choice", choice, free_choice);

  /* Translators: a board with no maze on it */
  offer (choice, 0, 0, "", _ ("Open Field"));
  offer_own_levels (choice);
  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);
    g_autofree char *name = snake_name_level (number, "");

    if (find_obstacle (choice, level) == NULL)
      offer (choice, choice->boards->len, number, "", name);
  }

  adw_combo_row_set_model (row, G_LIST_MODEL (choice->names));
  show_choice (row);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_selected), choice);
  g_signal_connect_object (settings, "notify", G_CALLBACK (show_choice), row, G_CONNECT_SWAPPED);
}
