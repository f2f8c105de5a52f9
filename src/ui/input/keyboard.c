#include "ui/input/keyboard.h"

#include "ui/input/keys.h"
#include "ui/widgets.h"

#define N_KEYCODES 768
#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

typedef struct {
  GtkWindow *window;
  SnakeSession *session;
  guint8 is_down[N_KEYCODES];
} Keyboard;

/* Each person has a set of keys. One who is alone has them all, the default sets too. */
static SnakeDirection
find_direction (const Keyboard *keyboard, guint keyval, guint keycode, int *seat)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };
  SnakeMatch *match = snake_session_get_match (keyboard->session);
  GSettings *settings = snake_session_get_settings (keyboard->session);
  SnakeKeys chosen = snake_keys_load (settings);
  SnakeKeys defaults = snake_keys_get_defaults (settings);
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

/* Whether the player has tabbed to some control, which Space and Enter should then work. */
static gboolean
control_has_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return GTK_IS_BUTTON (focus) && gtk_widget_get_mapped (focus) &&
         !gtk_widget_has_css_class (focus, "primary");
}

static gboolean
on_key_pressed (Keyboard *keyboard, guint keyval, guint keycode, GdkModifierType modifiers)
{
  SnakeMatch *match = snake_session_get_match (keyboard->session);
  int seat = SNAKE_NO_SEAT;
  SnakeDirection direction = find_direction (keyboard, keyval, keycode, &seat);
  gboolean is_running = snake_match_is_playing (match);
  gboolean proceeds =
      snake_key_proceeds (keyval) &&
      ((is_running && !snake_match_is_watched (match)) || !control_has_focus (keyboard->window));

  if ((modifiers & SHORTCUT_MODIFIERS) || snake_focus_is_in_menu (keyboard->window))
    return GDK_EVENT_PROPAGATE;
  /* In a replay the arrows belong to the timeline. */
  if (snake_match_is_replay (match))
    direction = SNAKE_NO_DIRECTION;
  if (direction == SNAKE_NO_DIRECTION && !proceeds && !snake_key_pauses (keyval, keycode))
    return GDK_EVENT_PROPAGATE;

  /* Auto-repeat sends presses with no release between them. */
  if (keyboard->is_down[keycode % N_KEYCODES])
    return GDK_EVENT_STOP;
  keyboard->is_down[keycode % N_KEYCODES] = TRUE;

  if (direction != SNAKE_NO_DIRECTION)
    snake_match_steer (match, seat, direction);
  else if (!proceeds || (is_running && keyval == GDK_KEY_space))
    gtk_widget_activate_action (GTK_WIDGET (keyboard->window),
                                keyval == GDK_KEY_Escape ? "win.escape" : "win.pause", NULL);
  else
    gtk_widget_activate_action (GTK_WIDGET (keyboard->window), "win.proceed-by-key", NULL);
  return GDK_EVENT_STOP;
}

static void
on_key_released (Keyboard *keyboard, guint keyval, guint keycode)
{
  keyboard->is_down[keycode % N_KEYCODES] = FALSE;
}

/* A release that happens in another window or in a menu never arrives here. */
static void
forget_keys (Keyboard *keyboard)
{
  memset (keyboard->is_down, FALSE, sizeof keyboard->is_down);
}

static void
on_focus_moved (Keyboard *keyboard)
{
  if (snake_focus_is_in_menu (keyboard->window))
    forget_keys (keyboard);
}

void
snake_keyboard_attach (GtkWindow *window, SnakeSession *session)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Keyboard *keyboard = g_new0 (Keyboard, 1);

  keyboard->window = window;
  keyboard->session = session;
  g_object_set_data_full (G_OBJECT (window), "snake-keyboard", keyboard, g_free);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), keyboard);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_key_released), keyboard);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget_keys), keyboard);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
