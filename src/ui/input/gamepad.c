#include "config.h"

#include "ui/input/gamepad.h"

#if HAVE_MANETTE

#include <libmanette.h>
#include <linux/input-event-codes.h>

#include "ui/input/navigation.h"

/* The stick must come well back before it counts again, or a shaky thumb would turn twice. */
#define STICK_PUSHED 0.55
#define STICK_RELEASED 0.35
#define MAX_PADS 8

typedef struct {
  ManetteDevice *device;
  double x;
  double y;
  SnakeDirection stick;
} Pad;

struct _SnakeGamepads {
  GObject parent_instance;

  GtkWindow *window;
  SnakeSession *session;
  ManetteMonitor *monitor;
  guint start_id;
  Pad pads[MAX_PADS];
};

G_DEFINE_FINAL_TYPE (SnakeGamepads, snake_gamepads, G_TYPE_OBJECT)

/* With NULL, finds a free place. A pad keeps its place, and so its snake, when others leave. */
static Pad *
find_pad (SnakeGamepads *self, ManetteDevice *device)
{
  for (int i = 0; i < MAX_PADS; i++)
    if (self->pads[i].device == device)
      return &self->pads[i];
  return NULL;
}

static void
steer (SnakeGamepads *self, const Pad *pad, SnakeDirection direction)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  gboolean has_company = snake_match_find_person (match, 1) != SNAKE_NO_SEAT;

  snake_session_steer (self->session,
                       snake_match_find_person (match, has_company ? (int) (pad - self->pads) : 0),
                       direction);
}

static SnakeDirection
find_dpad_direction (guint16 button)
{
  static const guint16 dpad[] = { BTN_DPAD_UP, BTN_DPAD_RIGHT, BTN_DPAD_DOWN, BTN_DPAD_LEFT };

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    if (button == dpad[direction])
      return direction;
  return SNAKE_NO_DIRECTION;
}

static void
on_button_in_dialog (GtkWidget *scope, guint16 button)
{
  if (button == BTN_SOUTH || button == BTN_START)
    snake_navigation_activate (scope);
  else if (button == BTN_EAST || button == BTN_SELECT)
    snake_navigation_close (scope);
  else if (button == BTN_TL || button == BTN_TR)
    snake_navigation_advance (scope, button == BTN_TR);
}

static void
on_button_in_game (SnakeGamepads *self, guint16 button)
{
  GtkWidget *window = GTK_WIDGET (self->window);
  gboolean is_playing = snake_match_is_playing (snake_session_get_match (self->session));

  if (button == BTN_SELECT) {
    gtk_window_set_focus_visible (self->window, TRUE);
    gtk_widget_activate_action (window, "modes.open", NULL);
  } else if (button == BTN_START && is_playing) {
    gtk_widget_activate_action (window, "win.pause", NULL);
  } else if (button == BTN_SOUTH && !is_playing && snake_navigation_is_on_control (self->window)) {
    snake_navigation_activate (window);
  } else if (button == BTN_START || button == BTN_SOUTH) {
    gtk_widget_activate_action (window, "win.proceed-by-key", NULL);
  } else if ((button == BTN_NORTH || button == BTN_WEST) && !is_playing) {
    gtk_widget_activate_action (window, button == BTN_NORTH ? "win.mode-options" : "win.scores",
                                NULL);
  } else if ((button == BTN_TL || button == BTN_TR) && !is_playing) {
    snake_navigation_advance (window, button == BTN_TR);
  }
}

/* Returns the direction of a new push, if this movement completes one. */
static SnakeDirection
follow_stick (Pad *pad, guint16 axis, double value)
{
  SnakeDirection direction = SNAKE_NO_DIRECTION;
  double push = 0;

  pad->x = axis == ABS_X ? value : pad->x;
  pad->y = axis == ABS_Y ? value : pad->y;
  push = MAX (ABS (pad->x), ABS (pad->y));
  direction = snake_direction_from_vector (pad->x, pad->y);

  if (push < STICK_RELEASED) {
    pad->stick = SNAKE_NO_DIRECTION;
  } else if (push > STICK_PUSHED && direction != pad->stick &&
             ABS (ABS (pad->x) - ABS (pad->y)) > STICK_PUSHED - STICK_RELEASED) {
    pad->stick = direction;
    return direction;
  }
  return SNAKE_NO_DIRECTION;
}

static void
on_event (SnakeGamepads *self, ManetteEvent *event, ManetteDevice *device)
{
  Pad *pad = find_pad (self, device);
  SnakeDirection direction = SNAKE_NO_DIRECTION;
  GtkWidget *scope = snake_navigation_find_scope (self->window);
  gboolean is_in_game = scope == GTK_WIDGET (self->window);
  guint16 button = 0;
  guint16 code = 0;
  double value = 0;
  gint8 tilt = 0;

  /* An axis reports only changes, so the stick is followed even while it may not steer. */
  if (manette_event_get_absolute (event, &code, &value))
    direction = follow_stick (pad, code, value);
  else if (manette_event_get_hat (event, &code, &tilt) && tilt != 0)
    direction =
        snake_direction_from_vector (code == ABS_HAT0X ? tilt : 0, code == ABS_HAT0X ? 0 : tilt);
  else if (manette_event_get_button (event, &button))
    direction = find_dpad_direction (button);

  if (scope == NULL)
    return;

  if (direction != SNAKE_NO_DIRECTION && is_in_game)
    steer (self, pad, direction);
  else if (direction != SNAKE_NO_DIRECTION)
    snake_navigation_move (scope, direction);
  else if (is_in_game)
    on_button_in_game (self, button);
  else
    on_button_in_dialog (scope, button);
}

static void
on_connected (SnakeGamepads *self, ManetteDevice *device)
{
  static const char *const signals[] = { "button-press-event", "absolute-axis-event",
                                         "hat-axis-event" };
  Pad *pad = find_pad (self, NULL);

  if (pad == NULL)
    return;

  *pad = (Pad){ g_object_ref (device), .stick = SNAKE_NO_DIRECTION };
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_swapped (device, signals[i], G_CALLBACK (on_event), self);
}

static void
release (SnakeGamepads *self, Pad *pad)
{
  if (pad != NULL && pad->device != NULL) {
    g_signal_handlers_disconnect_by_data (pad->device, self);
    g_clear_object (&pad->device);
  }
}

static void
on_disconnected (SnakeGamepads *self, ManetteDevice *device)
{
  release (self, find_pad (self, device));
  snake_session_pause (self->session);
}

static gboolean
start (gpointer data)
{
  SnakeGamepads *self = data;
  g_autoptr (ManetteMonitorIter) present = NULL;
  g_autofree char *mappings = g_build_filename (g_get_user_config_dir (), "libmanette", NULL);
  ManetteDevice *device = NULL;

  self->start_id = 0;
  /* libmanette watches a file in this folder. While the folder is missing, GLib wakes every four
   * seconds to look for it, which is all that a failure here costs. */
  g_mkdir_with_parents (mappings, 0700);
  self->monitor = manette_monitor_new ();
  g_signal_connect_swapped (self->monitor, "device-connected", G_CALLBACK (on_connected), self);
  g_signal_connect_swapped (self->monitor, "device-disconnected", G_CALLBACK (on_disconnected),
                            self);
  present = manette_monitor_iterate (self->monitor);
  while (manette_monitor_iter_next (present, &device))
    on_connected (self, device);
  return G_SOURCE_REMOVE;
}

static void
snake_gamepads_finalize (GObject *object)
{
  SnakeGamepads *self = SNAKE_GAMEPADS (object);

  g_clear_handle_id (&self->start_id, g_source_remove);
  for (int i = 0; i < MAX_PADS; i++)
    release (self, &self->pads[i]);
  g_clear_object (&self->monitor);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_gamepads_parent_class)->finalize (object);
}

static void
snake_gamepads_class_init (SnakeGamepadsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_gamepads_finalize;
}

static void
snake_gamepads_init (SnakeGamepads *self)
{
}

SnakeGamepads *
snake_gamepads_new (GtkWindow *window, SnakeSession *session)
{
  SnakeGamepads *self = g_object_new (SNAKE_TYPE_GAMEPADS, NULL);

  self->window = window;
  self->session = g_object_ref (session);
  /* libmanette reads its list of pads when it starts, which the first frame need not wait for. */
  self->start_id = g_idle_add_full (G_PRIORITY_LOW, start, self, NULL);
  return self;
}

#else

SnakeGamepads *
snake_gamepads_new (GtkWindow *window, SnakeSession *session)
{
  return NULL;
}

#endif
