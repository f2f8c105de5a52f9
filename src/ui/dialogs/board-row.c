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

struct _SnakeBoardRow {
  AdwComboRow parent_instance;

  SnakeSettings *settings;
  const SnakeMode *mode;
  GArray *boards; /* as the row lists them */
  GtkStringList *names;
  gboolean is_updating;

  GPtrArray *unchecked; /* of SnakeLibraryItem */
  guint n_own;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (SnakeBoardRow, snake_board_row, ADW_TYPE_COMBO_ROW)

static void
clear_board (gpointer board)
{
  g_free (((Board *) board)->id);
}

/* Why @level is no board for the mode, whichever twists are chosen; or NULL. */
static const char *
find_obstacle (SnakeBoardRow *self, const SnakeLevel *level)
{
  if (self->mode->source == SNAKE_SOURCE_PLAYERS)
    return snake_level_find_versus_obstacle (level, SNAKE_MAX_SEATS);
  if (!snake_level_is_plain (level))
    return _ ("This level has twists or things of its own");
  return snake_level_is_playable (level) ? NULL : _ ("This level cannot be played yet");
}

static char *
explain (SnakeBoardRow *self, const Board *board)
{
  g_autoptr (SnakeRecord) game =
      snake_new_game (self->settings, &(SnakeLaunch){ .mode = self->mode });
  g_autoptr (SnakeLevel) own = NULL;
  const char *obstacle = NULL;

  if (game->level != NULL || (board->number == 0 && *board->id == '\0'))
    return g_strdup ("");

  own = snake_library_load (snake_settings_get_library (self->settings), board->id);
  obstacle = own != NULL ? find_obstacle (self, own) : NULL;
  if (obstacle == NULL)
    return g_strdup (_ ("This level has no room for a mirror image, so the open field is used"));
  /* Translators: %s is a sentence without its period, which says why a level does not fit */
  return g_markup_printf_escaped (_ ("%s. The open field is used instead."), obstacle);
}

static void
show_choice (SnakeBoardRow *self)
{
  int number = snake_settings_get_level (self->settings, self->mode->source);
  const char *id = snake_settings_get_own_level (self->settings, self->mode->source);
  const Board *boards = (gpointer) self->boards->data;
  guint position = self->boards->len - 1;
  g_autofree char *explanation = NULL;

  while (position > 0 &&
         (boards[position].number != number || !g_str_equal (boards[position].id, id)))
    position--;

  self->is_updating = TRUE;
  adw_combo_row_set_selected (ADW_COMBO_ROW (self), position);
  self->is_updating = FALSE;
  explanation = explain (self, &boards[position]);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), explanation);
}

static void
on_selected (SnakeBoardRow *self)
{
  guint position = adw_combo_row_get_selected (ADW_COMBO_ROW (self));
  const Board *boards = (gpointer) self->boards->data;

  if (!self->is_updating && position < self->boards->len)
    snake_settings_set_board (self->settings, self->mode->source, boards[position].number,
                              boards[position].id);
}

static void
offer (SnakeBoardRow *self, guint position, int number, const char *id, const char *name)
{
  Board board = { number, g_strdup (id) };

  g_array_insert_val (self->boards, position, board);
  self->is_updating = TRUE;
  gtk_string_list_splice (self->names, position, 0, (const char *[]){ name, NULL });
  self->is_updating = FALSE;
}

/* The chosen one is listed even if it no longer fits, so that the row can say why. */
static void
offer_own_level (SnakeBoardRow *self, SnakeLibraryItem *item, gboolean is_chosen)
{
  const SnakeLevel *level = snake_library_item_get_level (item);
  g_autofree char *name = level != NULL ? snake_name_level (0, level->name) : NULL;

  if (level != NULL && (is_chosen || find_obstacle (self, level) == NULL))
    offer (self, ++self->n_own, 0, snake_library_item_get_id (item), name);
}

/* One at a time, since hundreds of levels would hold up the dialog. */
static gboolean
offer_next_own_level (gpointer data)
{
  SnakeBoardRow *self = data;
  g_autoptr (SnakeLibraryItem) item = NULL;

  if (self->unchecked->len == 0) {
    self->idle_id = 0;
    return G_SOURCE_REMOVE;
  }
  item = g_ptr_array_steal_index (self->unchecked, 0);
  offer_own_level (self, item, FALSE);
  return G_SOURCE_CONTINUE;
}

static void
offer_own_levels (SnakeBoardRow *self)
{
  const char *chosen = snake_settings_get_own_level (self->settings, self->mode->source);

  self->unchecked =
      snake_library_list (snake_settings_get_library (self->settings), SNAKE_SHELF_KEPT);
  for (guint i = 0; i < self->unchecked->len; i++) {
    if (g_str_equal (snake_library_item_get_id (self->unchecked->pdata[i]), chosen)) {
      offer_own_level (self, self->unchecked->pdata[i], TRUE);
      g_ptr_array_remove_index (self->unchecked, i);
    }
  }
  self->idle_id = g_idle_add (offer_next_own_level, self);
}

void
snake_board_row_bind (SnakeBoardRow *self, SnakeSettings *settings, const char *mode_id)
{
  self->settings = g_object_ref (settings);
  self->mode = snake_mode_find (mode_id);

  /* Translators: a board with no maze on it */
  offer (self, 0, 0, "", _ ("Open Field"));
  offer_own_levels (self);
  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);
    g_autofree char *name = snake_name_level (number, "");

    if (find_obstacle (self, level) == NULL)
      offer (self, self->boards->len, number, "", name);
  }

  adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (self->names));
  show_choice (self);
  g_signal_connect (self, "notify::selected", G_CALLBACK (on_selected), NULL);
  g_signal_connect_object (settings, "notify", G_CALLBACK (show_choice), self, G_CONNECT_SWAPPED);
}

static void
snake_board_row_finalize (GObject *object)
{
  SnakeBoardRow *self = SNAKE_BOARD_ROW (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_pointer (&self->unchecked, g_ptr_array_unref);
  g_clear_object (&self->settings);
  g_object_unref (self->names);
  g_array_unref (self->boards);

  G_OBJECT_CLASS (snake_board_row_parent_class)->finalize (object);
}

static void
snake_board_row_class_init (SnakeBoardRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_board_row_finalize;
}

static void
snake_board_row_init (SnakeBoardRow *self)
{
  self->names = gtk_string_list_new (NULL);
  self->boards = g_array_new (FALSE, FALSE, sizeof (Board));
  g_array_set_clear_func (self->boards, clear_board);
}
