#include "ui/input/keyboard.h"

#include "session/next.h"
#include "ui/input/keys.h"
#include "ui/input/navigation.h"
#include "ui/widgets/widgets.h"

#define N_KEYCODES 768
#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

struct _SnakeKeyboard {
  GObject parent_instance;

  GtkWindow *window;
  SnakeModel *model;
  guint8 is_down[N_KEYCODES];
};

G_DEFINE_FINAL_TYPE (SnakeKeyboard, snake_keyboard, G_TYPE_OBJECT)

/* Each person has a set of keys. One who is alone has them all, the default sets too. */
static SnakeDirection
find_direction (SnakeKeyboard *self, guint keyval, guint keycode, int *seat)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };
  SnakeMatch *match = snake_model_get_match (self->model);
  SnakeSettings *settings = snake_model_get_settings (self->model);
  SnakeKeys chosen = snake_settings_get_keys (settings);
  SnakeKeys defaults = snake_settings_get_default_keys (settings);
  SnakeDirection direction = snake_keys_find (&chosen, keycode, seat);

  if (snake_match_find_person (match, 1) != SNAKE_NO_SEAT)
    return direction;

  if (direction == SNAKE_NO_DIRECTION)
    direction = snake_keys_find (&defaults, keycode, seat);
  for (SnakeDirection arrow = 0; arrow < SNAKE_N_DIRECTIONS && direction == SNAKE_NO_DIRECTION;
       arrow++)
    if (keyval == arrows[arrow])
      direction = arrow;
  *seat = snake_match_find_person (match, 0);
  return direction;
}

static gboolean
on_key_pressed (SnakeKeyboard *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  SnakeMatch *match = snake_model_get_match (self->model);
  int seat = SNAKE_NO_SEAT;
  SnakeDirection direction = find_direction (self, keyval, keycode, &seat);
  gboolean is_running = snake_next_for_match (match) == SNAKE_NEXT_NOTHING;
  gboolean proceeds =
      snake_key_proceeds (keyval) && ((is_running && !snake_match_is_watched (match)) ||
                                      !snake_navigation_is_on_control (self->window));

  if ((modifiers & SHORTCUT_MODIFIERS) || snake_has_open_menu (GTK_WIDGET (self->window)))
    return GDK_EVENT_PROPAGATE;
  /* In a replay the arrows belong to the timeline. */
  if (snake_match_is_replay (match))
    direction = SNAKE_NO_DIRECTION;
  if (direction == SNAKE_NO_DIRECTION && !proceeds && !snake_key_pauses (keyval, keycode))
    return GDK_EVENT_PROPAGATE;

  /* Auto-repeat sends presses with no release between them. */
  if (self->is_down[keycode % N_KEYCODES])
    return GDK_EVENT_STOP;
  self->is_down[keycode % N_KEYCODES] = TRUE;

  if (direction != SNAKE_NO_DIRECTION)
    snake_session_steer (snake_model_get_session (self->model), seat, direction);
  else if (!proceeds || (is_running && keyval == GDK_KEY_space))
    gtk_widget_activate_action (GTK_WIDGET (self->window),
                                keyval == GDK_KEY_Escape ? "win.escape" : "win.pause", NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (self->window), "win.proceed-by-key", NULL);
  return GDK_EVENT_STOP;
}

static void
on_key_released (SnakeKeyboard *self, guint keyval, guint keycode)
{
  self->is_down[keycode % N_KEYCODES] = FALSE;
}

/* A release that happens in another window or in a menu never arrives here. */
static void
forget_keys (SnakeKeyboard *self)
{
  memset (self->is_down, FALSE, sizeof self->is_down);
}

static void
on_focus_moved (SnakeKeyboard *self)
{
  if (snake_has_open_menu (GTK_WIDGET (self->window)))
    forget_keys (self);
}

static void
snake_keyboard_finalize (GObject *object)
{
  g_object_unref (SNAKE_KEYBOARD (object)->model);

  G_OBJECT_CLASS (snake_keyboard_parent_class)->finalize (object);
}

static void
snake_keyboard_class_init (SnakeKeyboardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_keyboard_finalize;
}

static void
snake_keyboard_init (SnakeKeyboard *self)
{
}

SnakeKeyboard *
snake_keyboard_new (GtkWindow *window, SnakeModel *model)
{
  SnakeKeyboard *self = g_object_new (SNAKE_TYPE_KEYBOARD, NULL);
  GtkEventController *controller = gtk_event_controller_key_new ();

  self->window = window;
  self->model = g_object_ref (model);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_object (controller, "key-pressed", G_CALLBACK (on_key_pressed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "key-released", G_CALLBACK (on_key_released), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (forget_keys), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  return self;
}
