#include "ui/input/keyboard.h"

#define N_KEYCODES 768
#define KEYCODE_P 33
#define SHORTCUT_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

typedef struct {
  GtkWindow *window;
  SnakeDirector *director;
  guint8 is_down[N_KEYCODES];
} Keyboard;

/* Hardware keycodes name a place on the keyboard, whatever its layout. */
static const guint key_sets[][SNAKE_N_DIRECTIONS] = {
  { 111, 114, 116, 113 }, /* arrows */
  { 25, 40, 39, 38 },     /* W, D, S, A */
  { 31, 46, 45, 44 },     /* I, L, K, J */
  { 80, 85, 88, 83 },     /* keypad */
};

static SnakeDirection
find_direction (guint keyval, guint keycode)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    for (gsize set = 0; set < G_N_ELEMENTS (key_sets); set++)
      if (keycode == key_sets[set][direction] || keyval == arrows[direction])
        return direction;
  return SNAKE_NO_DIRECTION;
}

static gboolean
is_pause_key (guint keyval, guint keycode)
{
  /* A layout with no Latin letters still has a key where P would be. */
  return keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause ||
         gdk_keyval_to_lower (keyval) == GDK_KEY_p ||
         (keycode == KEYCODE_P && gdk_keyval_to_unicode (keyval) > 0xFF);
}

static gboolean
is_proceed_key (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
         keyval == GDK_KEY_ISO_Enter;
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
  SnakeMatch *match = snake_director_get_match (keyboard->director);
  GtkWidget *focus = gtk_window_get_focus (keyboard->window);
  SnakeDirection direction = find_direction (keyval, keycode);
  gboolean is_running = snake_match_get_phase (match) == SNAKE_PHASE_RUNNING;
  gboolean proceeds =
      is_proceed_key (keyval) && (is_running || !control_has_focus (keyboard->window));

  if ((modifiers & SHORTCUT_MODIFIERS) ||
      (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus))))
    return GDK_EVENT_PROPAGATE;
  /* In a replay the arrows belong to the timeline. */
  if (snake_match_is_replay (match))
    direction = SNAKE_NO_DIRECTION;
  if (direction == SNAKE_NO_DIRECTION && !proceeds && !is_pause_key (keyval, keycode))
    return GDK_EVENT_PROPAGATE;

  /* Auto-repeat sends presses with no release between them. */
  if (keyboard->is_down[keycode % N_KEYCODES])
    return GDK_EVENT_STOP;
  keyboard->is_down[keycode % N_KEYCODES] = TRUE;

  if (direction != SNAKE_NO_DIRECTION)
    snake_match_steer (match, 0, direction);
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
  GtkWidget *focus = gtk_window_get_focus (keyboard->window);

  if (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    forget_keys (keyboard);
}

void
snake_keyboard_attach (GtkWindow *window, SnakeDirector *director)
{
  GtkEventController *controller = gtk_event_controller_key_new ();
  Keyboard *keyboard = g_new0 (Keyboard, 1);

  keyboard->window = window;
  keyboard->director = director;
  g_object_set_data_full (G_OBJECT (window), "snake-keyboard", keyboard, g_free);

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), keyboard);
  g_signal_connect_swapped (controller, "key-released", G_CALLBACK (on_key_released), keyboard);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget_keys), keyboard);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), keyboard);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}
