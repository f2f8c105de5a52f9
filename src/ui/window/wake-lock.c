#include "ui/window/wake-lock.h"

#include <glib/gi18n.h>

#define UNATTENDED_AFTER_MS 60000

struct _SnakeWakeLock {
  GObject parent_instance;

  GtkWindow *window;
  SnakeSession *session;
  guint unattended_ms;
  guint timeout_id;
  gboolean is_held; /* even if the desktop refused, so that it is not asked at every turn */
  guint cookie;
};

G_DEFINE_FINAL_TYPE (SnakeWakeLock, snake_wake_lock, G_TYPE_OBJECT)

static void
set_held (SnakeWakeLock *self, gboolean is_held)
{
  GtkApplication *application = gtk_window_get_application (self->window);

  if (application == NULL || is_held == self->is_held)
    return;

  self->is_held = is_held;
  if (is_held)
    self->cookie = gtk_application_inhibit (application, self->window, GTK_APPLICATION_INHIBIT_IDLE,
                                            _ ("A game is under way"));
  else if (self->cookie != 0)
    gtk_application_uninhibit (application, self->cookie);
}

static void
on_unattended (gpointer data)
{
  SnakeWakeLock *self = data;

  self->timeout_id = 0;
  set_held (self, FALSE);
}

static void
renew (SnakeWakeLock *self)
{
  SnakeMatch *match = snake_session_get_match (self->session);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  set_held (self, snake_match_is_playing (match));
  if (self->is_held && !snake_match_is_replay (match))
    self->timeout_id = g_timeout_add_once (self->unattended_ms, on_unattended, self);
}

/* A person's turn shows that somebody is there, as does any step of Step by Step. */
static void
on_stepped (SnakeWakeLock *self, const SnakeEvents *events)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  gboolean is_step_by_step = snake_match_get_record (match)->info.aids & SNAKE_AID_STEP_BY_STEP;

  for (int n = 0; snake_match_find_person (match, n) != SNAKE_NO_SEAT; n++)
    if (is_step_by_step ||
        snake_events_find (events, SNAKE_EVENT_TURNED, snake_match_find_person (match, n)) != NULL)
      renew (self);
}

static void
snake_wake_lock_finalize (GObject *object)
{
  SnakeWakeLock *self = SNAKE_WAKE_LOCK (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_wake_lock_parent_class)->finalize (object);
}

static void
snake_wake_lock_class_init (SnakeWakeLockClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_wake_lock_finalize;
}

static void
snake_wake_lock_init (SnakeWakeLock *self)
{
  /* For tests, which cannot wait a minute. */
  const char *delay = g_getenv ("SNAKE_UNATTENDED_MS");

  self->unattended_ms =
      delay != NULL ? (guint) g_ascii_strtoull (delay, NULL, 10) : UNATTENDED_AFTER_MS;
}

SnakeWakeLock *
snake_wake_lock_new (GtkWindow *window, SnakeSession *session)
{
  SnakeWakeLock *self = g_object_new (SNAKE_TYPE_WAKE_LOCK, NULL);

  self->window = window;
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  /* Asking the desktop takes a moment, so the card and the board hear first. */
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (renew), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}
