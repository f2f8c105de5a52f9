#include "ui/window/replay-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/format.h"
#include "ui/widgets/pause-button.h"
#include "ui/widgets/widgets.h"

/* Moving the timeline lays the window out again, which is too dear for every step. */
#define FOLLOW_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

static const double speeds[] = { 0.5, 1, 2, 4, 8, 16, 64, 1024 };

struct _SnakeReplayBar {
  SnakePanel parent_instance;

  GSignalGroup *match_signals;
  gint64 followed_at;

  GtkRange *timeline;
  GtkLabel *time;
  GtkDropDown *speed;
};

G_DEFINE_FINAL_TYPE (SnakeReplayBar, snake_replay_bar, SNAKE_TYPE_PANEL)

static void
on_timeline_moved (SnakeReplayBar *self)
{
  snake_match_seek (snake_panel_get_match (self), (int) gtk_range_get_value (self->timeline));
}

static void
on_speed_chosen (SnakeReplayBar *self)
{
  SnakeMatch *match = snake_panel_get_match (self);

  if (match != NULL)
    snake_match_set_speed (match, speeds[gtk_drop_down_get_selected (self->speed)]);
}

static guint
find_speed (SnakeReplayBar *self, double speed)
{
  guint position = 0;

  while (position + 1 < G_N_ELEMENTS (speeds) && speeds[position] < speed)
    position++;
  return position;
}

static void
follow (SnakeReplayBar *self)
{
  SnakeMatch *match = snake_panel_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);
  g_autofree char *time = snake_format_duration (game->elapsed_ms);
  double steps_a_second = 1000.0 / game->rules.step_ms;

  self->followed_at = g_get_monotonic_time ();
  gtk_label_set_label (self->time, time);
  g_signal_handlers_block_by_func (self->timeline, on_timeline_moved, self);
  gtk_range_set_range (self->timeline, 0, MAX (1, snake_match_get_record (match)->steps));
  gtk_range_set_increments (self->timeline, steps_a_second, 10 * steps_a_second);
  gtk_range_set_value (self->timeline, snake_match_get_position (match));
  g_signal_handlers_unblock_by_func (self->timeline, on_timeline_moved, self);
}

static void
on_stepped (SnakeReplayBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) &&
      g_get_monotonic_time () - self->followed_at >= FOLLOW_INTERVAL)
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

  G_OBJECT_CLASS (snake_replay_bar_parent_class)->dispose (object);
}

static void
snake_replay_bar_class_init (SnakeReplayBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_replay_bar_dispose;
  widget_class->grab_focus = snake_replay_bar_grab_focus;

  g_type_ensure (SNAKE_TYPE_PAUSE_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/replay-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, time);
  gtk_widget_class_bind_template_child (widget_class, SnakeReplayBar, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_timeline_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
  gtk_widget_class_bind_template_callback (widget_class, find_speed);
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
  g_signal_group_connect_swapped (self->match_signals, "notify::phase", G_CALLBACK (follow), self);
  g_signal_group_connect_swapped (self->match_signals, "seeked", G_CALLBACK (follow), self);
  g_signal_group_connect_swapped (self->match_signals, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_connect_swapped (self->match_signals, "bind", G_CALLBACK (follow), self);
  g_object_bind_property (self, "match", self->match_signals, "target", G_BINDING_DEFAULT);
}
