#include "ui/dialogs/scores-window.h"

#include <glib/gi18n.h>

#include "session/new-game.h"
#include "storage/progress.h"
#include "storage/score-store.h"
#include "ui/format.h"
#include "ui/widgets.h"
#include "ui/window/open-file.h"

struct _SnakeScoresWindow {
  AdwWindow parent_instance;

  SnakeWindow *window;
  SnakeKeeper *keeper;
  GSettings *settings;
  GPtrArray *setups;

  GtkDropDown *chooser;
  GtkStack *stack;
  GtkListBox *list;
  GtkLabel *games;
  GtkLabel *eaten;
  GtkLabel *longest;
  GtkLabel *played;
};

G_DEFINE_FINAL_TYPE (SnakeScoresWindow, snake_scores_window, ADW_TYPE_WINDOW)

static GVariant *
get_setup (SnakeScoresWindow *self)
{
  return g_ptr_array_index (self->setups, gtk_drop_down_get_selected (self->chooser));
}

static void
open_replay (GtkWidget *widget, const char *action, GVariant *id)
{
  SnakeScoresWindow *self = SNAKE_SCORES_WINDOW (widget);
  g_autoptr (GFile) file = snake_keeper_get_replay (self->keeper, g_variant_get_uint64 (id));

  snake_open_file (self->window, file, g_str_equal (action, "scores.race"));
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_button (GtkWidget *row, const char *icon, const char *name, const char *action, guint64 id)
{
  GtkWidget *button = gtk_button_new_from_icon_name (icon);

  snake_name_button (button, name);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "flat");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "t", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

static GtkWidget *
new_row (SnakeScoresWindow *self, const SnakeScore *score, int rank, gboolean is_latest)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (score->date);
  g_autofree char *date = g_date_time_format (when, "%x");
  g_autofree char *points = snake_format_number (score->score);
  g_autofree char *cells = snake_format_number (score->length);
  g_autofree char *duration = snake_format_duration (score->time_ms);
  g_autofree char *place = snake_format_number (rank);
  /* Translators: the length of the snake, in cells */
  g_autofree char *length = g_strdup_printf (_ ("Length %s"), cells);
  g_autoptr (GString) details = g_string_new (length);
  g_autoptr (GFile) replay = snake_keeper_get_replay (self->keeper, score->id);
  GtkWidget *row = adw_action_row_new ();
  GtkWidget *place_label = g_object_new (GTK_TYPE_LABEL, "label", place, "width-chars", 2, NULL);

  snake_append_phrase (details, duration);
  snake_append_phrase (details, date);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), points);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), details->str);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), place_label);
  gtk_widget_add_css_class (place_label, is_latest ? "accent" : "dim-label");
  gtk_widget_add_css_class (row, "score");
  if (g_file_query_exists (replay, NULL)) {
    add_button (row, "snake-race-symbolic", _ ("Race This Game"), "scores.race", score->id);
    add_button (row, "snake-replay-symbolic", _ ("Watch Replay"), "scores.watch", score->id);
  }
  if (is_latest) {
    gtk_widget_add_css_class (row, "latest");
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ ("Latest game"), -1);
  }
  return row;
}

static void
show_table (SnakeScoresWindow *self)
{
  g_autoptr (GArray) table = snake_scores_get_table (self->settings, get_setup (self));
  guint64 latest = g_settings_get_uint64 (self->settings, "latest-game");
  GtkListBoxRow *old = NULL;

  while ((old = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (old));
  for (guint i = 0; i < MIN (table->len, SNAKE_TABLE_SIZE); i++) {
    const SnakeScore *score = &g_array_index (table, SnakeScore, i);

    gtk_list_box_append (self->list, new_row (self, score, (int) i + 1, score->id == latest));
  }

  gtk_stack_set_visible_child_name (self->stack, table->len > 0 ? "table" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scores.clear", table->len > 0);
}

static void
show_totals (SnakeScoresWindow *self)
{
  SnakeTotals totals = snake_progress_get_totals (self->settings);
  g_autofree char *played = snake_format_duration ((gint64) totals.time_ms);

  snake_show_number (self->games, totals.games);
  snake_show_number (self->eaten, totals.eaten);
  snake_show_number (self->longest, totals.longest);
  gtk_label_set_label (self->played, played);
}

static void
on_clear_answered (SnakeScoresWindow *self)
{
  snake_keeper_clear_table (self->keeper, get_setup (self));
}

static void
ask_to_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeScoresWindow *self = SNAKE_SCORES_WINDOW (widget);
  g_autofree char *name = snake_describe_setup (get_setup (self));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Clear These Scores?"), NULL));

  /* Translators: %s names a score table, such as “Classic · Normal” */
  adw_message_dialog_format_body (
      dialog, _ ("The scores and replays of “%s” will be deleted for good."), name);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "clear", _ ("C_lear"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "clear", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response::clear", G_CALLBACK (on_clear_answered), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Versus has no table, so Classic's stands in. */
static GVariant *
find_current_setup (SnakeScoresWindow *self)
{
  const SnakeRecord *record =
      snake_match_get_record (snake_session_get_match (snake_window_get_session (self->window)));
  g_autoptr (SnakeRecord) classic = NULL;

  if (record->rules.seats == 1 && snake_mode_find (record->info.mode) != NULL)
    return snake_setup_of (record);
  classic = snake_deal (self->settings, &(SnakeLaunch){ .mode = snake_mode_find ("classic") });
  return snake_setup_of (classic);
}

static void
list_setups (SnakeScoresWindow *self)
{
  GVariant *current = find_current_setup (self);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint position = 0;

  self->setups = snake_scores_list_setups (self->settings);
  if (g_ptr_array_find_with_equal_func (self->setups, current, g_variant_equal, &position))
    g_ptr_array_remove_index (self->setups, position);
  g_ptr_array_insert (self->setups, 0, current);

  for (guint i = 0; i < self->setups->len; i++)
    gtk_string_list_take (names, snake_describe_setup (g_ptr_array_index (self->setups, i)));
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (names));
}

static void
snake_scores_window_finalize (GObject *object)
{
  g_ptr_array_unref (SNAKE_SCORES_WINDOW (object)->setups);

  G_OBJECT_CLASS (snake_scores_window_parent_class)->finalize (object);
}

static void
snake_scores_window_class_init (SnakeScoresWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_scores_window_finalize;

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
}

GtkWindow *
snake_scores_window_new (SnakeWindow *window)
{
  SnakeSession *session = snake_window_get_session (window);
  SnakeScoresWindow *self = g_object_new (SNAKE_TYPE_SCORES_WINDOW, NULL);

  self->window = window;
  self->keeper = snake_session_get_keeper (session);
  self->settings = snake_session_get_settings (session);
  list_setups (self);
  show_table (self);
  show_totals (self);
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::scores", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
