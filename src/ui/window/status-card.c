#include "ui/window/status-card.h"

#include "ui/board/picture.h"
#include "ui/widgets/format.h"
#include "ui/widgets/goals-view.h"
#include "ui/widgets/widgets.h"
#include "ui/window/status-text.h"

struct _SnakeStatusCard {
  SnakePanel parent_instance;

  gboolean is_pinned;

  GtkEventControllerMotion *pointer;
  AdwBin *badge;
  GtkLabel *title;
  GtkLabel *detail;
  SnakeGoalsView *goals;
  GtkWidget *difficulties;
  GtkWidget *buttons;
  GtkButton *primary;
  GtkButton *options;
  GtkWidget *other;
  GtkLabel *other_label;
};

G_DEFINE_FINAL_TYPE (SnakeStatusCard, snake_status_card, SNAKE_TYPE_PANEL)

static void
show_label (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* Among the end card's other buttons, a narrow window has room for an icon only. */
static void
show_options (SnakeStatusCard *self, const char *name, const char *icon_name)
{
  if (icon_name != NULL)
    gtk_button_set_icon_name (self->options, icon_name);
  else
    gtk_button_set_label (self->options, name);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->options),
      (const char *[]){ icon_name != NULL ? "circular" : "secondary", NULL });
  snake_name_button (GTK_WIDGET (self->options), name);
}

static void
show_badge (SnakeStatusCard *self, int seat)
{
  SnakeSettings *settings = snake_model_get_settings (snake_panel_get_model (self));

  adw_bin_set_child (self->badge, seat != SNAKE_NO_SEAT ? snake_badge_new (settings, seat) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->badge), seat != SNAKE_NO_SEAT);
}

static void
show_other (SnakeStatusCard *self, const char *name, const char *action)
{
  gtk_widget_set_visible (self->other, name != NULL);
  if (name == NULL)
    return;

  gtk_label_set_label (self->other_label, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->other), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->other), action);
}

static void
show_text (SnakeStatusCard *self, gboolean has_ended)
{
  g_auto (SnakeStatusText) text = snake_status_text_for (snake_panel_get_model (self));

  show_label (self->title, text.title);
  show_label (self->detail, text.detail->str);
  show_badge (self, text.badge_seat);
  snake_goals_view_show (self->goals, &text.goals);
  show_other (self, text.other_button, text.other_action);
  gtk_widget_set_visible (self->difficulties, text.offers_difficulty);
  gtk_widget_set_visible (self->buttons, text.button != NULL);
  if (text.button != NULL)
    gtk_button_set_label (self->primary, text.button);
  if (text.options_button != NULL)
    show_options (self, text.options_button, has_ended ? text.options_icon : NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->options), text.options_button != NULL);
}

/* What is watched has a bar instead. But only the start card can seat a person in Versus again. */
static gboolean
has_card (SnakeMatch *match)
{
  SnakePhase phase = snake_match_get_phase (match);

  if (!snake_match_is_watched (match))
    return phase != SNAKE_PHASE_RUNNING;
  return !snake_match_is_replay (match) &&
         (phase == SNAKE_PHASE_ENDED ||
          (phase == SNAKE_PHASE_READY && snake_match_get_game (match)->rules.seats > 1));
}

static void
update (SnakeStatusCard *self)
{
  static const char *const styles[] = {
    [SNAKE_PHASE_COUNTDOWN] = "countdown", [SNAKE_PHASE_ENDED] = "ended"
  };
  SnakeMatch *match = snake_panel_get_match (self);
  SnakePhase phase = snake_match_get_phase (match);
  gboolean is_shown = has_card (match);

  self->is_pinned &= phase == SNAKE_PHASE_READY;
  if (is_shown)
    show_text (self, phase == SNAKE_PHASE_ENDED);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ styles[phase], NULL });
  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
on_difficulty_clicked (SnakeStatusCard *self)
{
  self->is_pinned = gtk_event_controller_motion_contains_pointer (self->pointer);
}

static void
on_pointer_left (SnakeStatusCard *self)
{
  if (self->is_pinned)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->is_pinned = FALSE;
}

gboolean
snake_status_card_is_pinned (SnakeStatusCard *self)
{
  return self->is_pinned;
}

GtkWidget *
snake_status_card_get_button (SnakeStatusCard *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) && gtk_widget_get_visible (self->buttons)
             ? GTK_WIDGET (self->primary)
             : NULL;
}

static gboolean
snake_status_card_grab_focus (GtkWidget *widget)
{
  GtkWidget *button = snake_status_card_get_button (SNAKE_STATUS_CARD (widget));

  return button != NULL && gtk_widget_grab_focus (button);
}

static void
snake_status_card_connect_model (SnakePanel *panel, SnakeModel *model)
{
  g_signal_connect_object (snake_model_get_session (model), "notify::phase", G_CALLBACK (update),
                           panel, G_CONNECT_SWAPPED);
  update (SNAKE_STATUS_CARD (panel));
}

static void
snake_status_card_class_init (SnakeStatusCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SNAKE_PANEL_CLASS (klass)->connect_model = snake_status_card_connect_model;
  widget_class->grab_focus = snake_status_card_grab_focus;

  g_type_ensure (SNAKE_TYPE_GOALS_VIEW);

  gtk_widget_class_set_css_name (widget_class, "status-card");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/status-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, title);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, goals);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, primary);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, options);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, badge);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, difficulties);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, other);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, other_label);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, pointer);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer_left);
}

static void
add_difficulty (SnakeStatusCard *self, int place)
{
  g_autofree char *name = snake_preset_get_label (&snake_difficulties[place]);
  GtkWidget *button = gtk_toggle_button_new_with_label (name);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_END);
  gtk_widget_add_css_class (button, "flat");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", place);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.difficulty");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_difficulty_clicked), self);
  gtk_box_append (GTK_BOX (self->difficulties), button);
}

static void
snake_status_card_init (SnakeStatusCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int place = 0; !snake_preset_is_custom (&snake_difficulties[place]); place++)
    add_difficulty (self, place);
}
