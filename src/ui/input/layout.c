/* GTK tells the active layout only from 4.18 on. Before that, X11 gives it with the state of the
 * pointer, and Wayland only with each key. */
#include "ui/input/layout.h"

/* The keys in which layouts differ: from 1 to the slash. */
#define FIRST_KEYCODE 10
#define LAST_KEYCODE 61

#define X11_CHECK_MS 250
#define X11_FIRST_EXTENSION_EVENT 64
#define X11_GROUP(state) (((state) >> 13) & 3)

struct _SnakeLayout {
  GObject parent_instance;

  GtkWindow *window; /* weak, as is the session */
  SnakeSession *session;
  gboolean is_x11;
  int index;
  guint fingerprint; /* of what those keys type */
  guint check_id;
};

G_DEFINE_FINAL_TYPE (SnakeLayout, snake_layout, G_TYPE_OBJECT)

static guint changed_signal;

guint
snake_layout_get_keyval (SnakeLayout *self, guint keycode)
{
  guint keyval = 0;

  return gdk_display_translate_key (gdk_display_get_default (), keycode, 0, self->index, &keyval,
                                    NULL, NULL, NULL)
             ? keyval
             : 0;
}

static int
find_index (SnakeLayout *self)
{
  GdkSeat *seat = gdk_display_get_default_seat (gdk_display_get_default ());
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));
  GdkModifierType state = 0;
  int index = -1;

  if (keyboard == NULL || surface == NULL)
    return self->index;

  if (self->is_x11) {
    gdk_surface_get_device_position (surface, gdk_seat_get_pointer (seat), NULL, NULL, &state);
    return X11_GROUP (state);
  }
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (keyboard), "active-layout-index") != NULL)
    g_object_get (keyboard, "active-layout-index", &index, NULL);
  return index >= 0 ? index : self->index;
}

static void
check (gpointer data)
{
  SnakeLayout *self = data;
  guint before = self->fingerprint;

  self->check_id = 0;
  if (self->window == NULL)
    return;

  self->index = find_index (self);
  self->fingerprint = 0;
  for (guint keycode = FIRST_KEYCODE; keycode <= LAST_KEYCODE; keycode++)
    self->fingerprint = self->fingerprint * 31 + snake_layout_get_keyval (self, keycode);
  if (self->fingerprint != before)
    g_signal_emit (self, changed_signal, 0);
}

/* No key is named while the snakes move, so play pays nothing for this. */
static void
check_after (SnakeLayout *self, guint milliseconds)
{
  if (self->check_id == 0 && self->session != NULL &&
      snake_match_get_phase (snake_session_get_match (self->session)) != SNAKE_PHASE_RUNNING)
    self->check_id = g_timeout_add_once (milliseconds, check, self);
}

static void
queue_check (SnakeLayout *self)
{
  g_clear_handle_id (&self->check_id, g_source_remove);
  check_after (self, 0);
}

/* An XEvent begins with its type, and XKB is an extension. So is what reports each drawn frame. */
static gboolean
on_x11_event (SnakeLayout *self, const int *type)
{
  if (*type >= X11_FIRST_EXTENSION_EVENT)
    check_after (self, X11_CHECK_MS);
  return GDK_EVENT_PROPAGATE;
}

static gboolean
on_event (SnakeLayout *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE) {
    self->index = (int) gdk_key_event_get_layout (event);
    queue_check (self);
  }
  return GDK_EVENT_PROPAGATE;
}

void
snake_layout_listen (SnakeLayout *self, GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (queue_check), self);
}

void
snake_layout_follow (SnakeLayout *self, GtkWindow *window, SnakeSession *session)
{
  GdkDisplay *display = gdk_display_get_default ();
  GdkSeat *seat = gdk_display_get_default_seat (display);

  g_set_weak_pointer (&self->window, window);
  g_set_weak_pointer (&self->session, session);
  self->is_x11 = g_signal_lookup ("xevent", G_OBJECT_TYPE (display)) != 0;
  if (self->is_x11)
    g_signal_connect_swapped (display, "xevent", G_CALLBACK (on_x11_event), self);
  else if (seat != NULL && gdk_seat_get_keyboard (seat) != NULL)
    g_signal_connect_swapped (gdk_seat_get_keyboard (seat), "notify", G_CALLBACK (queue_check),
                              self);
  g_signal_connect_swapped (session, "notify::phase", G_CALLBACK (queue_check), self);
  snake_layout_listen (self, window);
}

static void
snake_layout_class_init (SnakeLayoutClass *klass)
{
  changed_signal = g_signal_new ("changed", SNAKE_TYPE_LAYOUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
snake_layout_init (SnakeLayout *self)
{
}

SnakeLayout *
snake_layout_get_default (void)
{
  static SnakeLayout *layout;

  if (layout == NULL)
    layout = g_object_new (SNAKE_TYPE_LAYOUT, NULL);
  return layout;
}
