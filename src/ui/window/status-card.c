#include "ui/window/status-card.h"

#include "ui/board/description.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"
#include "ui/window/status-text.h"

#define LEAST_MARGIN 4
#define MOST_MARGIN 32
#define SLIDE_PIXELS 28
#define SLIDE_MS 250

struct _SnakeStatusCard {
  SnakePanel parent_instance;

  gboolean at_top;
  gboolean in_middle; /* between the snakes, which start at the top and the bottom */
  AdwAnimation *slide;
  double shown; /* how far it has slid in, from 0 to 1 */

  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *buttons;
  GtkButton *primary;
  GtkButton *options;
};

G_DEFINE_FINAL_TYPE (SnakeStatusCard, snake_status_card, SNAKE_TYPE_PANEL)

static void
show_label (GtkLabel *label, const char *text)
{
  gtk_label_set_label (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

/* The focus comes to the button, so that is where a screen reader finds all there is to tell. */
static void
describe (SnakeStatusCard *self, const SnakeStatusText *text, SnakeMatch *match)
{
  g_autoptr (GString) spoken = g_string_new (text->title);

  if (text->detail->len > 0)
    snake_append_phrase (spoken, text->detail->str);
  snake_take_phrase (spoken, snake_describe_board (match));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->primary),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
}

/* Among the end card's other buttons, a narrow window has room for an icon only. */
static void
show_options (SnakeStatusCard *self, const char *name, gboolean as_icon)
{
  if (as_icon)
    gtk_button_set_icon_name (self->options, "view-grid-symbolic");
  else
    gtk_button_set_label (self->options, name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->options),
                              (const char *[]){ as_icon ? "circular" : "secondary", NULL });
  snake_name_button (GTK_WIDGET (self->options), name);
}

static void
show_text (SnakeStatusCard *self, gboolean has_ended)
{
  g_auto (SnakeStatusText) text = snake_status_text_for (snake_panel_get_model (self));

  describe (self, &text, snake_panel_get_match (self));
  show_label (self->title, text.title);
  show_label (self->detail, text.detail->str);
  gtk_widget_set_visible (self->buttons, text.button != NULL);
  if (text.button != NULL)
    gtk_button_set_label (self->primary, text.button);
  if (text.options_button != NULL)
    show_options (self, text.options_button, has_ended);

  gtk_widget_set_visible (GTK_WIDGET (self->options), text.options_button != NULL);
}

/* The head that matters most: one that has just crashed, or else the first. */
static int
find_focal_cell (const SnakeGame *game)
{
  for (int seat = 0; seat < game->rules.seats; seat++)
    if (snake_events_find (&game->events, SNAKE_EVENT_CRASHED, seat) != NULL)
      return snake_body_head (&game->players[seat].body);
  return snake_body_head (&game->players[0].body);
}

static void
update (SnakeStatusCard *self)
{
  SnakeMatch *match = snake_panel_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);
  SnakePhase phase = snake_match_get_phase (match);
  gboolean is_shown = snake_match_is_watched (match)
                          ? phase == SNAKE_PHASE_ENDED && !snake_match_is_replay (match)
                          : phase != SNAKE_PHASE_RUNNING;

  if (is_shown)
    show_text (self, phase == SNAKE_PHASE_ENDED);
  self->at_top = find_focal_cell (game) / game->board.columns > game->board.rows / 2;
  self->in_middle = game->rules.seats > 1 && game->steps == 0;
  if (phase == SNAKE_PHASE_COUNTDOWN)
    gtk_widget_add_css_class (GTK_WIDGET (self), "countdown");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "countdown");
  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

GdkRectangle
snake_status_card_place (SnakeStatusCard *self, int width, int height)
{
  GdkRectangle place = { 0 };
  int least_width = 0;
  int margin = 0;

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, &place.width,
                      NULL, NULL);
  place.width = MAX (least_width, MIN (place.width, width - 2 * LEAST_MARGIN));
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height,
                      NULL, NULL);

  /* In a small window it gives up its margin rather than reach the middle of the board. */
  margin = CLAMP (height * 2 / 5 - place.height, LEAST_MARGIN, MOST_MARGIN);
  place.x = (width - place.width) / 2;
  place.y = self->at_top ? margin : height - place.height - margin;
  if (self->in_middle)
    place.y = (height - place.height) / 2;
  place.y += (int) ((1 - self->shown) * (self->at_top ? -SLIDE_PIXELS : SLIDE_PIXELS));
  return place;
}

static void
set_shown (double shown, gpointer data)
{
  SnakeStatusCard *self = data;

  self->shown = shown;
  gtk_widget_set_opacity (GTK_WIDGET (self), shown);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
snake_status_card_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnakeStatusCard *self = SNAKE_STATUS_CARD (object);

  if (g_value_get_boolean (value)) {
    adw_animation_reset (self->slide);
    set_shown (0, self);
  } else {
    adw_animation_play (self->slide);
  }
}

static void
snake_status_card_dispose (GObject *object)
{
  g_clear_object (&SNAKE_STATUS_CARD (object)->slide);

  G_OBJECT_CLASS (snake_status_card_parent_class)->dispose (object);
}

static gboolean
snake_status_card_grab_focus (GtkWidget *widget)
{
  SnakeStatusCard *self = SNAKE_STATUS_CARD (widget);

  return gtk_widget_get_visible (widget) && gtk_widget_get_visible (self->buttons) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->primary));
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
  G_OBJECT_CLASS (klass)->set_property = snake_status_card_set_property;
  G_OBJECT_CLASS (klass)->dispose = snake_status_card_dispose;
  widget_class->grab_focus = snake_status_card_grab_focus;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("waiting", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_css_name (widget_class, "status-card");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/status-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, title);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, primary);
  gtk_widget_class_bind_template_child (widget_class, SnakeStatusCard, options);
}

static void
snake_status_card_init (SnakeStatusCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shown = 1;
  self->slide = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SLIDE_MS,
                                         adw_callback_animation_target_new (set_shown, self, NULL));
}
