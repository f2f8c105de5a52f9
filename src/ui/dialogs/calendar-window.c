#include "ui/dialogs/calendar-window.h"

#include <glib/gi18n.h>

#include "modes/daily.h"
#include "session/late-game.h"
#include "storage/days.h"
#include "ui/dialogs/calendar-month.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/scores-window.h"
#include "ui/dialogs/sharing.h"
#include "ui/widgets/format.h"
#include "ui/widgets/goals-view.h"
#include "ui/widgets/widgets.h"

struct _SnakeCalendarWindow {
  AdwWindow parent_instance;

  SnakeModel *model;
  GStrv categories;       /* of all score tables, which take too long to read for each day */
  SnakeSharedResult best; /* of the chosen day */

  AdwToastOverlay *toasts;
  AdwWindowTitle *title;
  GtkLabel *month_name;
  SnakeCalendarMonth *month;
  GtkLabel *date;
  GtkLabel *game;
  SnakeGoalsView *targets;
  GtkBox *tables;
  GtkButton *play;
};

G_DEFINE_FINAL_TYPE (SnakeCalendarWindow, snake_calendar_window, ADW_TYPE_WINDOW)

static SnakeStore *
get_store (SnakeCalendarWindow *self)
{
  return snake_storage_get_store (snake_model_get_storage (self->model));
}

static SnakeScoreStore *
get_scores (SnakeCalendarWindow *self)
{
  return snake_storage_get_scores (snake_model_get_storage (self->model));
}

static void
show_month_name (SnakeCalendarWindow *self, int day)
{
  /* Translators: a month, as in strftime; this gives “January 2027” */
  g_autofree char *name = snake_format_date (day, _ ("%OB %Y"));
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  gtk_label_set_label (self->month_name, name);

  day += g_date_get_days_in_month (g_date_get_month (&date), g_date_get_year (&date)) -
         g_date_get_day (&date);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.next",
                                 day < snake_daily_get_today ());
}

static void
show_game (SnakeCalendarWindow *self, int day, SnakeDayResult result)
{
  g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
  g_autoptr (GString) date = g_string_new (NULL);
  g_autoptr (GString) game = g_string_new (NULL);

  snake_take_phrase (date, snake_format_day_in_words (day));
  if (day == snake_daily_get_today ())
    snake_append_phrase (date, _ ("Today"));
  else if (result.is_late)
    snake_append_phrase (date, _ ("Played late"));
  gtk_label_set_label (self->date, date->str);

  snake_describe_twists (game, record->rules.twists);
  snake_take_line (game, snake_describe_day_board (record));
  gtk_label_set_label (self->game, game->str);
}

static GtkWidget *
new_table_button (const char *category, int aids, int best)
{
  g_autofree char *points = snake_format_points (best);
  g_autoptr (GString) label = g_string_new (NULL);
  GtkWidget *button = NULL;

  /* Translators: %s is such as “120 points” */
  g_string_printf (label, _ ("Best: %s"), points);
  if (aids & SNAKE_AID_STEP_BY_STEP)
    snake_append_phrase (label, _ ("Step by Step"));
  if (aids & SNAKE_AID_KNOWN_FOOD)
    snake_append_phrase (label, _ ("Known food"));
  snake_append_phrase (label, _ ("Scores"));

  button = gtk_button_new_with_label (label->str);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  gtk_label_set_justify (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                         GTK_JUSTIFY_CENTER);
  gtk_widget_add_css_class (button, "flat");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", category);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "calendar.scores");
  return button;
}

/* A game's id is the moment at which it was set up. */
static gboolean
was_begun_after (const SnakeScore *score, int day)
{
  g_autoptr (GDateTime) begun =
      g_date_time_new_from_unix_local ((gint64) (score->id / G_USEC_PER_SEC));

  return begun != NULL && snake_daily_get_day (begun) > day;
}

static void
add_table (SnakeCalendarWindow *self, const char *name)
{
  g_auto (SnakeCategory) category = { 0 };
  g_autoptr (GArray) table = snake_score_store_get_table (get_scores (self), name);
  const SnakeScore *best = (SnakeScore *) table->data;

  if (!snake_category_parse (&category, name) || category.day != self->best.day || table->len == 0)
    return;

  gtk_box_append (self->tables, new_table_button (name, category.aids, best->score));
  if (!(category.aids & SNAKE_AID_KNOWN_FOOD) && best->score > self->best.score) {
    self->best.score = best->score;
    self->best.is_late = was_begun_after (best, category.day);
    self->best.is_step_by_step = (category.aids & SNAKE_AID_STEP_BY_STEP) != 0;
  }
}

/* A day has a table for each set of aids that it was played with. */
static void
show_tables (SnakeCalendarWindow *self, int day, const SnakeTargets *targets)
{
  g_autofree char *part = g_strdup_printf (",day=%d", day);

  self->best = (SnakeSharedResult){ .day = day };
  snake_empty_box (self->tables);
  for (char **name = self->categories; *name != NULL; name++)
    if (strstr (*name, part) != NULL)
      add_table (self, *name);

  self->best.medal = snake_targets_judge (targets, self->best.score);
  if (day == snake_daily_get_today ())
    self->best.streak = snake_get_current_streak (get_store (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.copy", self->best.score > 0);
}

static const char *
name_play (SnakeCalendarWindow *self, int day)
{
  if (snake_session_find_day (snake_model_get_session (self->model), day) != NULL)
    return C_ ("verb", "Resume");
  /* Translators: play the daily game of a past day */
  return day < snake_daily_get_today () ? _ ("Play Late") : C_ ("verb", "Play");
}

static void
show_day (SnakeCalendarWindow *self)
{
  int day = snake_calendar_month_get_day (self->month);
  SnakeDayResult result = snake_days_get_result (get_store (self), day);
  SnakeTargets targets = snake_targets_for_day (day);
  g_auto (SnakeGoals) goals = snake_goals_for_day (day, result.medal);

  show_month_name (self, day);
  show_game (self, day, result);
  snake_goals_view_show (self->targets, &goals);
  show_tables (self, day, &targets);
  gtk_button_set_label (self->play, name_play (self, day));
}

static void
on_scores_changed (SnakeCalendarWindow *self)
{
  g_strfreev (self->categories);
  self->categories = snake_score_store_list_categories (get_scores (self));
  show_day (self);
}

static int
get_day (GtkWidget *widget)
{
  return snake_calendar_month_get_day (SNAKE_CALENDAR_WINDOW (widget)->month);
}

static void
turn_month (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeCalendarWindow *self = SNAKE_CALENDAR_WINDOW (widget);
  g_autoptr (GtkWidget) focus = NULL;

  g_object_get (self, "focus-widget", &focus, NULL);
  snake_calendar_month_turn (self->month, g_str_equal (action, "calendar.next") ? 1 : -1);
  /* The button that had the focus may be of no use in this month. */
  if (focus == NULL || !gtk_widget_is_sensitive (focus) || gtk_widget_get_root (focus) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->month));
}

static void
go_to_today (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeCalendarWindow *self = SNAKE_CALENDAR_WINDOW (widget);

  snake_calendar_month_set_day (self->month, snake_daily_get_today ());
  gtk_widget_grab_focus (GTK_WIDGET (self->month));
}

static void
play_day (GtkWidget *widget, const char *action, GVariant *parameter)
{
  snake_leave_dialogs (GTK_WINDOW (widget), "win.day", g_variant_new_int32 (get_day (widget)));
}

static void
copy_result (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeCalendarWindow *self = SNAKE_CALENDAR_WINDOW (widget);

  snake_copy_result (self->toasts, &self->best);
}

static void
show_scores (GtkWidget *widget, const char *action, GVariant *category)
{
  snake_present_dialog (
      snake_scores_window_new_for_category (SNAKE_CALENDAR_WINDOW (widget)->model,
                                            g_variant_get_string (category, NULL)),
      GTK_WINDOW (widget));
}

static void
snake_calendar_window_finalize (GObject *object)
{
  g_strfreev (SNAKE_CALENDAR_WINDOW (object)->categories);
  g_object_unref (SNAKE_CALENDAR_WINDOW (object)->model);

  G_OBJECT_CLASS (snake_calendar_window_parent_class)->finalize (object);
}

static void
snake_calendar_window_class_init (SnakeCalendarWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_calendar_window_finalize;

  g_type_ensure (SNAKE_TYPE_CALENDAR_MONTH);
  g_type_ensure (SNAKE_TYPE_GOALS_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/calendar-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, title);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, month_name);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, month);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, date);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, game);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, targets);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, tables);
  gtk_widget_class_bind_template_child (widget_class, SnakeCalendarWindow, play);
  gtk_widget_class_bind_template_callback (widget_class, show_day);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);

  gtk_widget_class_install_action (widget_class, "calendar.previous", NULL, turn_month);
  gtk_widget_class_install_action (widget_class, "calendar.next", NULL, turn_month);
  gtk_widget_class_install_action (widget_class, "calendar.today", NULL, go_to_today);
  gtk_widget_class_install_action (widget_class, "calendar.play", NULL, play_day);
  gtk_widget_class_install_action (widget_class, "calendar.copy", NULL, copy_result);
  gtk_widget_class_install_action (widget_class, "calendar.scores", "s", show_scores);
}

static void
snake_calendar_window_init (SnakeCalendarWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
snake_calendar_window_new (SnakeModel *model)
{
  SnakeCalendarWindow *self = g_object_new (SNAKE_TYPE_CALENDAR_WINDOW, NULL);
  int day = snake_match_get_record (snake_model_get_match (model))->info.day;
  g_autofree char *streak = NULL;

  self->model = g_object_ref (model);
  self->categories = snake_score_store_list_categories (get_scores (self));
  streak = snake_format_streak (snake_get_current_streak (get_store (self)));
  adw_window_title_set_subtitle (self->title, streak);

  snake_calendar_month_set_store (self->month, get_store (self));
  snake_calendar_month_set_day (self->month, day != 0 ? day : snake_daily_get_today ());
  gtk_widget_grab_focus (GTK_WIDGET (self->month));
  g_signal_connect_object (get_scores (self), "changed", G_CALLBACK (on_scores_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
