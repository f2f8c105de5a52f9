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

/* Who steers the snake of the n-th person. The name stays when the pad is unplugged: libmanette
 * gives nothing else to know it by. */
typedef struct {
  Pad *pad;
  char *name;
} Seat;

typedef enum {
  CLAIM_NONE,
  CLAIM_ABANDONED,
  CLAIM_UNUSED,
  CLAIM_FORMER,
  CLAIM_HELD,
} Claim;

struct _SnakeGamepads {
  GObject parent_instance;

  GtkWindow *window;
  SnakeSession *session;
  ManetteMonitor *monitor;
  guint start_id;
  Pad pads[MAX_PADS];
  Seat seats[SNAKE_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (SnakeGamepads, snake_gamepads, G_TYPE_OBJECT)

/* With NULL, finds a free place. */
static Pad *
find_pad (SnakeGamepads *self, ManetteDevice *device)
{
  for (int i = 0; i < MAX_PADS; i++)
    if (self->pads[i].device == device)
      return &self->pads[i];
  return NULL;
}

static Seat *
find_seat (SnakeGamepads *self, const Pad *pad)
{
  for (int n = 0; n < SNAKE_MAX_SEATS; n++)
    if (self->seats[n].pad == pad)
      return &self->seats[n];
  return NULL;
}

static gboolean
was_seated (const Pad *pad, const Seat *seat)
{
  return pad->device != NULL && g_strcmp0 (seat->name, manette_device_get_name (pad->device)) == 0;
}

static Claim
weigh_claim (SnakeGamepads *self, const Pad *pad, const Seat *seat)
{
  if (seat->pad != NULL)
    return seat->pad == pad ? CLAIM_HELD : CLAIM_NONE;
  if (seat->name == NULL)
    return CLAIM_UNUSED;
  if (was_seated (pad, seat))
    return CLAIM_FORMER;

  /* Its own pad may be back, and not used yet. */
  for (int i = 0; i < MAX_PADS; i++)
    if (was_seated (&self->pads[i], seat) && find_seat (self, &self->pads[i]) == NULL)
      return CLAIM_NONE;
  return CLAIM_ABANDONED;
}

/* Returns the seat in the match that @pad steers, or SNAKE_NO_SEAT. A lone person has every pad. */
static int
take_seat (SnakeGamepads *self, Pad *pad)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  Seat *before = find_seat (self, pad);
  Claim best = CLAIM_NONE;
  int person = 0;

  if (snake_match_find_person (match, 1) == SNAKE_NO_SEAT)
    return snake_match_find_person (match, 0);

  for (int n = 0; snake_match_find_person (match, n) != SNAKE_NO_SEAT; n++) {
    Claim claim = weigh_claim (self, pad, &self->seats[n]);

    person = claim > best ? n : person;
    best = MAX (best, claim);
  }
  if (best == CLAIM_NONE)
    return SNAKE_NO_SEAT;

  if (before != NULL) {
    before->pad = NULL;
    g_clear_pointer (&before->name, g_free);
  }
  g_free (self->seats[person].name);
  self->seats[person] = (Seat){ pad, g_strdup (manette_device_get_name (pad->device)) };
  return snake_match_find_person (match, person);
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
  int seat = SNAKE_NO_SEAT;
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

  if (is_in_game && (direction != SNAKE_NO_DIRECTION || button != 0))
    seat = take_seat (self, pad);

  if (direction != SNAKE_NO_DIRECTION && is_in_game)
    snake_session_steer (self->session, seat, direction);
  else if (direction != SNAKE_NO_DIRECTION)
    snake_navigation_move (scope, direction);
  else if (is_in_game)
    on_button_in_game (self, button);
  else
    on_button_in_dialog (scope, button);
}

/* A pad's motion sensor is a device of its own, whose axes would pass for a stick. Where it shares
 * the pad's mapping it even seems to have buttons, and only the kernel's name for it tells. */
static gboolean
is_sensor (ManetteDevice *device)
{
  const char *name = manette_device_get_name (device);

  if (name != NULL && g_regex_match_simple ("\\b(Motion Sensors|IMU|Accelerometer)\\b", name, 0, 0))
    return TRUE;
  for (guint code = BTN_MISC; code <= KEY_MAX; code++)
    if (manette_device_has_input (device, EV_KEY, code))
      return FALSE;
  return TRUE;
}

static void
on_connected (SnakeGamepads *self, ManetteDevice *device)
{
  static const char *const signals[] = { "button-press-event", "absolute-axis-event",
                                         "hat-axis-event" };
  Pad *pad = find_pad (self, NULL);

  if (pad == NULL || is_sensor (device))
    return;

  *pad = (Pad){ g_object_ref (device), .stick = SNAKE_NO_DIRECTION };
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_swapped (device, signals[i], G_CALLBACK (on_event), self);
}

static void
release (SnakeGamepads *self, Pad *pad)
{
  if (pad->device != NULL) {
    g_signal_handlers_disconnect_by_data (pad->device, self);
    g_clear_object (&pad->device);
  }
}

static void
on_disconnected (SnakeGamepads *self, ManetteDevice *device)
{
  Pad *pad = find_pad (self, device);
  Seat *seat = NULL;

  if (pad == NULL)
    return;

  seat = find_seat (self, pad);
  if (seat != NULL)
    seat->pad = NULL;
  release (self, pad);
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
  for (int n = 0; n < SNAKE_MAX_SEATS; n++)
    g_free (self->seats[n].name);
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
