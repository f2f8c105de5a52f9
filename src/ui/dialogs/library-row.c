#include "ui/dialogs/library-row.h"

#include <glib/gi18n.h>

#include "formats/level-problems.h"
#include "formats/level-text.h"
#include "session/new-game.h"
#include "storage/level-scores.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/level-miniature.h"
#include "ui/dialogs/list-bin.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/scores-window.h"
#include "ui/dialogs/sharing.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

#define PICTURE_PIXELS 56

struct _SnakeLibraryRow {
  GtkListBoxRow parent_instance;

  SnakeModel *model;
  SnakeLibraryItem *item;
  char *category; /* NULL unless the level can be played */

  AdwBin *picture;
  GtkLabel *name;
  GtkWidget *warning;
  GtkLabel *detail;
  GtkWidget *edit;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (SnakeLibraryRow, snake_library_row, GTK_TYPE_LIST_BOX_ROW)

static SnakeLevel *
get_level (GtkWidget *row)
{
  return snake_library_item_get_level (SNAKE_LIBRARY_ROW (row)->item);
}

static const char *
get_id (GtkWidget *row)
{
  return snake_library_item_get_id (SNAKE_LIBRARY_ROW (row)->item);
}

static GtkWindow *
get_window (GtkWidget *row)
{
  return GTK_WINDOW (gtk_widget_get_root (row));
}

static AdwToastOverlay *
get_toasts (GtkWidget *row)
{
  return ADW_TOAST_OVERLAY (gtk_widget_get_ancestor (row, ADW_TYPE_TOAST_OVERLAY));
}

static void
play (GtkWidget *row, const char *action, GVariant *parameter)
{
  snake_leave_dialogs (get_window (row), "win.play-level", g_variant_new_string (get_id (row)));
}

static void
edit (GtkWidget *row, const char *action, GVariant *parameter)
{
  snake_leave_dialogs (get_window (row), "win.edit-level", g_variant_new_string (get_id (row)));
}

static void
edit_copy (GtkWidget *row, const char *action, GVariant *parameter)
{
  snake_leave_dialogs (get_window (row), "win.edit-copy",
                       g_variant_new_take_string (snake_level_to_text (get_level (row))));
}

static void
show_scores (GtkWidget *row, const char *action, GVariant *parameter)
{
  SnakeLibraryRow *self = SNAKE_LIBRARY_ROW (row);

  snake_present_dialog (snake_scores_window_new_for_category (self->model, self->category),
                        get_window (row));
}

static void
use_in_versus (GtkWidget *row, const char *action, GVariant *parameter)
{
  const char *obstacle = snake_level_find_versus_obstacle (get_level (row), SNAKE_MAX_SEATS);

  if (obstacle != NULL) {
    snake_show_error (get_window (row), _ ("Not a Level for Versus"), obstacle);
    return;
  }

  snake_settings_set_board (snake_model_get_settings (SNAKE_LIBRARY_ROW (row)->model),
                            SNAKE_SOURCE_PLAYERS, 0, get_id (row));
  snake_leave_dialogs (get_window (row), "win.mode", g_variant_new_string ("versus"));
}

static void
export_level (GtkWidget *row, const char *action, GVariant *parameter)
{
  snake_export_level (get_toasts (row), get_level (row));
}

static void
copy_level (GtkWidget *row, const char *action, GVariant *parameter)
{
  snake_copy_level (get_toasts (row), get_level (row));
}

static void
delete_level (GtkWidget *row, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (row, "library.delete", "s", get_id (row));
}

/* How far a level must have come for an action. */
typedef enum {
  NEEDS_FILE,
  NEEDS_DRAFT,
  NEEDS_PLAYABLE,
} Need;

static const struct {
  const char *name;
  GtkWidgetActionActivateFunc activate;
  Need need;
} actions[] = {
  { "level.play", play, NEEDS_PLAYABLE },
  { "level.edit", edit, NEEDS_DRAFT },
  { "level.edit-copy", edit_copy, NEEDS_DRAFT },
  { "level.scores", show_scores, NEEDS_PLAYABLE },
  { "level.versus", use_in_versus, NEEDS_PLAYABLE },
  { "level.export", export_level, NEEDS_PLAYABLE },
  { "level.copy", copy_level, NEEDS_DRAFT },
  { "level.delete", delete_level, NEEDS_FILE },
};

void
snake_library_row_open (SnakeLibraryRow *self)
{
  if (get_level (GTK_WIDGET (self)) == NULL)
    gtk_menu_button_popup (self->more);
  else
    (self->category != NULL ? play : edit) (GTK_WIDGET (self), NULL, NULL);
}

/* A menu takes longer to make than all the rest of a row. */
static void
make_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource ("/com/example/Snake/dialogs/library-menu.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

char *
snake_name_library_item (SnakeLibraryItem *item)
{
  const SnakeLevel *level = snake_library_item_get_level (item);

  return snake_name_level (0, level != NULL ? level->name : snake_library_item_get_id (item));
}

/* Finds the table too. */
static char *
describe_results (SnakeLibraryRow *self, SnakeLevel *level, const char *const *categories)
{
  SnakeScoreStore *scores = snake_storage_get_scores (snake_model_get_storage (self->model));
  g_autoptr (SnakeRecord) record =
      snake_new_game_on_level (snake_model_get_settings (self->model), &(SnakeLaunch){ 0 }, level);
  g_autoptr (GArray) table = NULL;
  GString *text = g_string_new (NULL);

  self->category = snake_find_level_table (scores, categories, record);
  table = snake_score_store_get_table (scores, self->category);
  snake_take_phrase (text, snake_format_size (level->columns, level->rows));
  snake_describe_twists (text, level->twists);
  snake_describe_best (text, table, &record->rules);
  return g_string_free (text, FALSE);
}

static void
snake_library_row_finalize (GObject *object)
{
  SnakeLibraryRow *self = SNAKE_LIBRARY_ROW (object);

  g_free (self->category);
  g_object_unref (self->item);
  g_object_unref (self->model);

  G_OBJECT_CLASS (snake_library_row_parent_class)->finalize (object);
}

static void
snake_library_row_class_init (SnakeLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_library_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/library-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryRow, name);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryRow, warning);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryRow, detail);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryRow, edit);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryRow, more);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, actions[i].activate);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "level.delete", NULL);
}

static void
snake_library_row_init (SnakeLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, make_menu, NULL, NULL);
}

static void
show_words (SnakeLibraryRow *self, const char *detail)
{
  g_autofree char *name = snake_name_library_item (self->item);
  /* Translators: %s is the name of a level */
  g_autofree char *edit_name = g_strdup_printf (_ ("Edit “%s”"), name);
  /* Translators: opens a menu; %s is the name of a level */
  g_autofree char *more_name = g_strdup_printf (_ ("More for “%s”"), name);

  gtk_label_set_label (self->name, name);
  gtk_label_set_label (self->detail, detail);
  snake_name_row (GTK_WIDGET (self), name, detail);
  snake_name_button (self->edit, edit_name);
  snake_name_button (GTK_WIDGET (self->more), more_name);
  snake_name_button (gtk_widget_get_first_child (GTK_WIDGET (self->more)), more_name);
}

GtkWidget *
snake_library_row_new (SnakeLibraryItem *item, SnakeModel *model, const char *const *categories)
{
  SnakeLibraryRow *self = g_object_new (SNAKE_TYPE_LIBRARY_ROW, NULL);
  SnakeLevel *level = snake_library_item_get_level (item);
  Need met = NEEDS_FILE;
  g_autofree char *results = NULL;

  self->item = g_object_ref (item);
  self->model = g_object_ref (model);
  gtk_widget_set_size_request (GTK_WIDGET (self->picture), PICTURE_PIXELS, PICTURE_PIXELS);
  if (level != NULL) {
    met = snake_level_is_playable (level) ? NEEDS_PLAYABLE : NEEDS_DRAFT;
    adw_bin_set_child (self->picture, snake_level_miniature_new (
                                          level, snake_model_get_settings (model), PICTURE_PIXELS));
  }

  if (met == NEEDS_PLAYABLE) {
    results = describe_results (self, level, categories);
    show_words (self, results);
  } else {
    show_words (self,
                level != NULL ? _ ("Draft · Cannot be played yet") : _ ("The file cannot be read"));
  }
  gtk_widget_set_visible (self->warning, met != NEEDS_PLAYABLE);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i].name, actions[i].need <= met);
  return GTK_WIDGET (self);
}
