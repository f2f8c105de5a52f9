#include "config.h"

#include "ui/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "engine/error.h"
#include "ui/dialogs/messages.h"
#include "ui/renderer.h"
#include "ui/window/window.h"

#define SNAKE_TYPE_APPLICATION (snake_application_get_type ())
G_DECLARE_FINAL_TYPE (SnakeApplication, snake_application, SNAKE, APPLICATION, AdwApplication)

struct _SnakeApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  const SnakeLaunch *launch;
  SnakeModel *model;
  SnakeWindow *window;
  GError *error;
};

G_DEFINE_FINAL_TYPE (SnakeApplication, snake_application, ADW_TYPE_APPLICATION)

static gboolean
on_quit_signal (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_application_quit (application);
}

static void
snake_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit } };
  static const char *const shortcuts[][3] = {
    { "app.quit", "<Control>q" },
    { "window.close", "<Control>w" },
    { "win.new-game", "<Control>n" },
    { "modes.open", "<Control>m" },
    { "win.open", "<Control>o" },
    { "win.save-replay", "<Control>s" },
    { "win.undo-or-rewind", "<Control>z" },
    { "win.leave", "<Alt>Left" },
    { "win.preferences", "<Control>comma" },
    { "win.help", "F1" },
    { "win.fullscreen", "F11" },
  };
  static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

  G_APPLICATION_CLASS (snake_application_parent_class)->startup (application);

  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i][0],
                                           &shortcuts[i][1]);
  for (gsize i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_unix_signal_add (quit_signals[i], on_quit_signal, application);
}

static void
create_window (SnakeApplication *self)
{
  gboolean has_bus = g_application_get_dbus_connection (G_APPLICATION (self)) != NULL;
  g_autoptr (GError) damage = NULL;

  self->model = snake_model_new (self->settings, self->launch, has_bus);
  snake_model_resume (self->model, &damage);
  snake_renderer_choose ();
  g_set_weak_pointer (&self->window, snake_window_new (GTK_APPLICATION (self), self->model));
  gtk_window_present (GTK_WINDOW (self->window));
  snake_renderer_unset_variables ();

  if (self->launch->autopilot && self->launch->file == NULL)
    snake_session_proceed (snake_model_get_session (self->model));
  if (damage != NULL)
    snake_show_error (GTK_WINDOW (self->window), _ ("Could Not Resume the Game"), damage->message);
}

static void
snake_application_activate (GApplication *application)
{
  SnakeApplication *self = SNAKE_APPLICATION (application);

  if (self->model == NULL)
    create_window (self);
  else if (self->window != NULL)
    gtk_window_present (GTK_WINDOW (self->window));
}

static void
snake_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  SnakeApplication *self = SNAKE_APPLICATION (application);

  snake_application_activate (application);
  if (self->window != NULL)
    snake_window_open (self->window, files[0]);
}

static void
snake_application_shutdown (GApplication *application)
{
  SnakeApplication *self = SNAKE_APPLICATION (application);

  /* Hiding stores the window's size. Closing runs the main loop, where a tooltip that is due would
   * trip over a destroyed window. */
  if (self->window != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->window), FALSE);
  if (self->model != NULL)
    snake_model_close (self->model, &self->error);
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));

  G_APPLICATION_CLASS (snake_application_parent_class)->shutdown (application);
}

static void
snake_application_finalize (GObject *object)
{
  SnakeApplication *self = SNAKE_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (snake_application_parent_class)->finalize (object);
}

static void
snake_application_class_init (SnakeApplicationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_application_finalize;
  G_APPLICATION_CLASS (klass)->startup = snake_application_startup;
  G_APPLICATION_CLASS (klass)->activate = snake_application_activate;
  G_APPLICATION_CLASS (klass)->open = snake_application_open;
  G_APPLICATION_CLASS (klass)->shutdown = snake_application_shutdown;
}

static void
snake_application_init (SnakeApplication *self)
{
}

gboolean
snake_application_run (GSettings *settings, const SnakeLaunch *launch, GError **error)
{
  g_autoptr (SnakeApplication) self = NULL;
  /* The options have been read already; GApplication only has the file left to pass on. */
  g_autofree char *uri = launch->file != NULL ? g_file_get_uri (launch->file) : NULL;
  char *arguments[] = { APP_ID, uri, NULL };

  /* X11 desktops match a window to its icon by the program's name. */
  g_set_prgname (APP_ID);
  g_set_application_name (_ ("Snake"));
  if (!gtk_init_check ())
    return snake_fail (error, SNAKE_ERROR_INVALID, _ ("Cannot open a display"));

  /* Options are for one launch, so they get a window of their own rather than raising another. */
  self = g_object_new (SNAKE_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN |
                           (snake_launch_overrides (launch) ? G_APPLICATION_NON_UNIQUE : 0),
                       NULL);
  self->settings = settings;
  self->launch = launch;
  if (!g_application_register (G_APPLICATION (self), NULL, error))
    return FALSE;
  g_application_run (G_APPLICATION (self), (int) g_strv_length (arguments), arguments);
  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, self->error);
  return FALSE;
}
