#include "ui/dialogs/scores-window.h"

#include <glib/gi18n.h>

#include "modes/rounds.h"
#include "session/new-game.h"
#include "storage/progress.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/score-row.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

struct _SnakeScoresWindow {
  AdwWindow parent_instance;

  SnakeStorage *storage;
  GtkStringList *categories; /* their names, which the chooser shows in words */
  GListStore *scores;
  guint list_id;

  GtkDropDown *chooser;
  GtkStack *stack;
  GtkListBox *list;
  GtkLabel *games;
  GtkLabel *eaten;
  GtkLabel *longest;
  GtkLabel *played;
};

G_DEFINE_FINAL_TYPE (SnakeScoresWindow, snake_scores_window, ADW_TYPE_WINDOW)

static const char *
get_category (SnakeScoresWindow *self)
{
  return gtk_string_list_get_string (self->categories, gtk_drop_down_get_selected (self->chooser));
}

/* The calendar or the map may lie between this dialog and the main window. */
static void
open_replay (GtkWidget *widget, const char *action, GVariant *id)
{
  GtkWindow *dialog = GTK_WINDOW (widget);
  GtkWindow *window = gtk_window_get_transient_for (dialog);

  while (!GTK_IS_APPLICATION_WINDOW (window)) {
    dialog = window;
    window = gtk_window_get_transient_for (dialog);
  }
  gtk_widget_activate_action_variant (
      GTK_WIDGET (window),
      g_str_equal (action, "scores.race") ? "win.race-score" : "win.watch-score", id);
  gtk_window_destroy (dialog);
}

static void
show_table (SnakeScoresWindow *self)
{
  SnakeScoreStore *store = snake_storage_get_scores (self->storage);
  g_autoptr (GArray) table = snake_score_store_get_table (store, get_category (self));
  guint64 latest = snake_score_store_get_latest (store);
  g_auto (SnakeCategory) category = { 0 };

  snake_category_parse (&category, get_category (self));
  g_list_store_remove_all (self->scores);
  for (guint i = 0; i < table->len; i++) {
    const SnakeScore *score = &g_array_index (table, SnakeScore, i);
    g_autoptr (SnakeScoreItem) item =
        snake_score_item_new (score, (int) i + 1, score->id == latest, !category.rules.together);

    g_list_store_append (self->scores, item);
  }

  gtk_stack_set_visible_child_name (self->stack, table->len > 0 ? "table" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scores.clear", table->len > 0);
}

/* The latest game's replay may still have been on its way to the disk. */
static void
on_record_written (SnakeScoresWindow *self, GFile *file)
{
  g_autoptr (GFile) latest = snake_record_folder_get_replay (
      snake_score_store_get_latest (snake_storage_get_scores (self->storage)));

  if (g_file_equal (file, latest))
    show_table (self);
}

static void
show_totals (SnakeScoresWindow *self)
{
  SnakeTotals totals = snake_progress_get_totals (snake_storage_get_store (self->storage));
  g_autofree char *played = snake_format_duration ((gint64) totals.time_ms);

  snake_show_number (self->games, totals.games);
  snake_show_number (self->eaten, totals.eaten);
  snake_show_number (self->longest, totals.longest);
  gtk_label_set_label (self->played, played);
}

static void
on_clear_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeScoresWindow) self = data;

  if (snake_ask_finish (result))
    snake_score_store_clear (snake_storage_get_scores (self->storage), get_category (self));
}

static void
ask_to_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeScoresWindow *self = SNAKE_SCORES_WINDOW (widget);
  g_autofree char *name = snake_describe_category (get_category (self));
  g_autofree char *body =
      /* Translators: %s names a score table, such as “Classic · Normal” */
      g_strdup_printf (_ ("The scores and replays of “%s” will be deleted for good."), name);

  snake_ask_async (GTK_WINDOW (self), _ ("Clear These Scores?"), body, _ ("C_lear"),
                   on_clear_answered, g_object_ref (self));
}

/* A match in rounds has no table, so Classic's stands in. */
static char *
find_current_category (SnakeModel *model)
{
  const SnakeRecord *record = snake_match_get_record (snake_model_get_match (model));
  g_autoptr (SnakeRecord) classic = NULL;

  if (!snake_rules_have_rounds (&record->rules) && snake_mode_find (record->info.mode) != NULL)
    return snake_category_name_record (record);
  classic = snake_new_game (snake_model_get_settings (model),
                            &(SnakeLaunch){ .mode = snake_mode_find ("classic") });
  return snake_category_name_record (classic);
}

/* After years of play there are thousands, which the window's first frame need not wait for. */
static gboolean
list_other_categories (gpointer data)
{
  SnakeScoresWindow *self = data;
  g_auto (GStrv) names =
      snake_score_store_list_categories (snake_storage_get_scores (self->storage));
  g_autoptr (GPtrArray) others = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (char **name = names; *name != NULL; name++) {
    g_auto (SnakeCategory) category = { 0 };

    if (!g_str_equal (*name, get_category (self)) && snake_category_parse (&category, *name))
      g_ptr_array_add (others, *name);
  }
  gtk_string_list_splice (self->categories, 1, 0, (const char *const *) others->pdata);
  self->list_id = 0;
  return G_SOURCE_REMOVE;
}

static gboolean
on_first_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SnakeScoresWindow *self = SNAKE_SCORES_WINDOW (widget);

  self->list_id = g_idle_add (list_other_categories, self);
  return G_SOURCE_REMOVE;
}

static gpointer
put_into_words (gpointer item, gpointer data)
{
  g_autoptr (GtkStringObject) name = item;
  g_autofree char *words = snake_describe_category (gtk_string_object_get_string (name));

  return gtk_string_object_new (words);
}

static void
snake_scores_window_dispose (GObject *object)
{
  SnakeScoresWindow *self = SNAKE_SCORES_WINDOW (object);

  g_clear_handle_id (&self->list_id, g_source_remove);
  G_OBJECT_CLASS (snake_scores_window_parent_class)->dispose (object);

  g_clear_object (&self->categories);
  g_clear_object (&self->scores);
  g_clear_object (&self->storage);
}

static void
snake_scores_window_class_init (SnakeScoresWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_scores_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/scores-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, chooser);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, list);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, games);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, eaten);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, longest);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, played);
  gtk_widget_class_install_action (widget_class, "scores.clear", NULL, ask_to_clear);
  gtk_widget_class_install_action (widget_class, "scores.watch", "t", open_replay);
  gtk_widget_class_install_action (widget_class, "scores.race", "t", open_replay);
}

static void
snake_scores_window_init (SnakeScoresWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  snake_name_drop_down (self->chooser, _ ("Score Table"));

  self->categories = gtk_string_list_new (NULL);
  self->scores = g_list_store_new (SNAKE_TYPE_SCORE_ITEM);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->scores), snake_score_row_new, NULL,
                           NULL);
}

GtkWindow *
snake_scores_window_new_for_category (SnakeModel *model, const char *category)
{
  SnakeScoresWindow *self = g_object_new (SNAKE_TYPE_SCORES_WINDOW, NULL);
  g_autoptr (GtkMapListModel) words = gtk_map_list_model_new (
      g_object_ref (G_LIST_MODEL (self->categories)), put_into_words, NULL, NULL);

  self->storage = g_object_ref (snake_model_get_storage (model));
  gtk_string_list_append (self->categories, category);
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (words));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_first_frame, NULL, NULL);
  show_table (self);
  show_totals (self);
  /* Or it would go to the first button, which clears the table. */
  gtk_widget_grab_focus (GTK_WIDGET (self->chooser));

  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_storage_get_scores (self->storage), "changed",
                           G_CALLBACK (show_table), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_storage_get_records (self->storage), "written",
                           G_CALLBACK (on_record_written), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}

GtkWindow *
snake_scores_window_new (SnakeModel *model)
{
  g_autofree char *category = find_current_category (model);

  return snake_scores_window_new_for_category (model, category);
}

GtkWindow *
snake_scores_window_new_for_achievements (SnakeModel *model)
{
  return snake_scores_window_new (model);
}
