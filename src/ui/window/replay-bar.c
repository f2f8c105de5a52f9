#include "ui/window/replay-bar.h"

#include <glib/gi18n.h>

#include "ui/format.h"
#include "ui/widgets.h"

/* Moving the timeline lays the window out again, which is too dear for every step. */
#define FOLLOW_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

static const double speeds[] = { 0.5, 1, 2, 4, 8, 16, 64, 1024 };

struct _SnakeReplayBar {
  AdwBin parent_instance;

  GSignalGroup *match_signals;
  SnakeMatch *match;
  gint64 followed_at;

  GtkButton *play_button;
  GtkRange *timeline;
  GtkWidget *take_over;
  GtkLabel *time;
  GtkDropDown *speed;
};

G_DEFINE_FINAL_TYPE (SnakeReplayBar, snake_replay_bar, ADW_TYPE_BIN)

static void
on_timeline_moved (SnakeReplayBar *self)
{
  snake_match_seek (self->match, (int) gtk_range_get_value (self->timeline));
}

static void
on_speed_chosen (SnakeReplayBar *self)
{
  if (self->match != NULL)
    snake_match_set_speed (self->match, speeds[gtk_drop_down_get_selected (self->speed)]);
}

static void
follow (SnakeReplayBar *self)
{
  const SnakeGame *game = snake_match_get_game (self->match);
  g_autofree char *time = snake_format_duration (game->elapsed_ms);

  self->followed_at = g_get_monotonic_time ();
  gtk_label_set_label (self->time, time);
  g_signal_handlers_block_by_func (self->timeline, on_timeline_moved, self);
  gtk_range_set_range (self->timeline, 0, MAX (1, snake_match_get_record (self->match)->steps));
  gtk_range_set_value (self->timeline, snake_match_get_position (self->match));
  g_signal_handlers_unblock_by_func (self->timeline, on_timeline_moved, self);
}

static void
on_stepped (SnakeReplayBar *self)
{
  if (g_get_monotonic_time () - self->followed_at >= FOLLOW_INTERVAL)
    follow (self);
}

void
snake_replay_bar_set_match (SnakeReplayBar *self, SnakeMatch *match)
{
  gboolean is_watched = snake_match_is_watched (match);
  double steps_a_second = 1000.0 / snake_match_get_game (match)->rules.step_ms;
  SnakeMatch *followed = is_watched ? match : NULL;

  g_set_object (&self->match, followed);
  g_signal_group_set_target (self->match_signals, self->match);
  gtk_widget_set_visible (GTK_WIDGET (self), is_watched);
  if (!is_watched)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (speeds[i] == snake_match_get_speed (match))
      gtk_drop_down_set_selected (self->speed, i);
  gtk_widget_set_visible (GTK_WIDGET (self->timeline), snake_match_is_replay (match));
  gtk_widget_set_visible (self->take_over, snake_match_can_take_over (match));
  gtk_range_set_increments (self->timeline, steps_a_second, 10 * steps_a_second);
  snake_show_play_or_pause (self->play_button,
                            snake_match_get_phase (match) == SNAKE_PHASE_RUNNING);
  follow (self);
}

static gboolean
snake_replay_bar_grab_focus (GtkWidget *widget)
{
  GtkWidget *timeline = GTK_WIDGET (SNAKE_REPLAY_BAR (widget)->timeline);

  return gtk_widget_get_visible (widget) &&
         (gtk_widget_get_focus_child (widget) != NULL ||
          (gtk_widget_get_visible (timeline) && gtk_widget_grab_focus (timeline)));
}

static void
snake_replay_bar_dispose (GObject *object)
{
  SnakeReplayBar *self = SNAKE_REPLAY_BAR (object);

  g_clear_object (&self->match_signals);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (snake_replay_bar_parent_class)->dispose (object);
}

static void
snake_replay_bar_class_init (SnakeReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_replay_bar_dispose;
  widget_class->grab_focus = snake_replay_bar_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/replay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, take_over);
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, time);
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_timeline_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
snake_replay_bar_init (SnakeReplayBar *self)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  snake_name_drop_down (self->speed, _ ("Speed"));
  gtk_widget_set_direction (GTK_WIDGET (self->timeline), GTK_TEXT_DIR_LTR);
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    /* Translators: how many times faster than normal a replay runs */
    gtk_string_list_take (labels, g_strdup_printf (_ ("%g×"), speeds[i]));
  gtk_drop_down_set_model (self->speed, G_LIST_MODEL (labels));

  self->match_signals = g_signal_group_new (SNAKE_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "seeked", G_CALLBACK (follow), self);
  g_signal_group_connect_swapped (self->match_signals, "stepped", G_CALLBACK (on_stepped), self);
}
