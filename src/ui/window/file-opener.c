#include "ui/window/file-opener.h"

#include <glib/gi18n.h>

#include "storage/file-io.h"
#include "ui/dialogs/messages.h"
#include "ui/widgets/widgets.h"

#define PATIENCE_MS 300

struct _SnakeFileOpener {
  GObject parent_instance;

  GtkWindow *window; /* NULL once closed */
  AdwToastOverlay *toasts;
  SnakeSession *session;

  /* While a file is being checked. */
  GCancellable *cancellable;
  guint patience_id;
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (SnakeFileOpener, snake_file_opener, G_TYPE_OBJECT)

typedef struct {
  SnakeFileOpener *opener; /* while the player is being asked */
  GFile *file;
  SnakeOpenPurpose purpose;
  SnakeLevel *level; /* the thread sets one of these */
  SnakeRecord *record;
} Request;

static void
free_request (Request *request)
{
  g_clear_object (&request->opener);
  g_clear_object (&request->file);
  g_clear_pointer (&request->level, snake_level_unref);
  g_clear_pointer (&request->record, snake_record_free);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;

  if (snake_file_is_level (request->file))
    request->level = snake_load_level (request->file, &error);
  else
    request->record = snake_load_record (request->file, NULL, cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
stop_waiting (SnakeFileOpener *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->patience_id, g_source_remove);
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_object (&self->toast);
}

static void
on_patience_over (gpointer data)
{
  SnakeFileOpener *self = data;

  self->patience_id = 0;
  self->toast = snake_toast_new (_ ("Checking the replay…"));
  adw_toast_set_timeout (self->toast, 0);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (g_cancellable_cancel),
                           self->cancellable, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
}

static void
put_on_board (SnakeFileOpener *self, Request *request)
{
  if (request->level != NULL)
    snake_session_play_level (self->session, request->level);
  else if (request->purpose == SNAKE_OPEN_TO_RACE && request->record->rules.seats == 1)
    snake_session_race (self->session, g_steal_pointer (&request->record));
  else
    snake_session_watch (self->session, g_steal_pointer (&request->record));

  if (snake_dialog_is_open ())
    snake_session_pause (self->session);
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;

  if (snake_ask_finish (result))
    put_on_board (request->opener, request);
}

/* Takes @request. */
static void
ask_or_put_on_board (SnakeFileOpener *self, Request *request)
{
  gboolean is_played = request->level != NULL || request->purpose == SNAKE_OPEN_TO_RACE;

  if (is_played && snake_session_has_guest_under_way (self->session)) {
    request->opener = g_object_ref (self);
    snake_ask_to_end_game_async (self->window, self->session, on_answered, request);
  } else {
    put_on_board (self, request);
    free_request (request);
  }
}

static void
show_failure (SnakeFileOpener *self, GFile *file, const GError *error)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  snake_show_error (self->window, heading, error->message);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  SnakeFileOpener *self = SNAKE_FILE_OPENER (source);
  g_autoptr (Request) request = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  stop_waiting (self);
  if (error != NULL)
    show_failure (self, request->file, error);
  else
    ask_or_put_on_board (self, g_steal_pointer (&request));
}

void
snake_file_opener_open (SnakeFileOpener *self, GFile *file, SnakeOpenPurpose purpose)
{
  g_autoptr (GTask) task = NULL;
  Request *request = NULL;

  if (self->window == NULL)
    return;

  stop_waiting (self);
  self->cancellable = g_cancellable_new ();
  self->patience_id = g_timeout_add_once (PATIENCE_MS, on_patience_over, self);

  request = g_new (Request, 1);
  *request = (Request){ .file = g_object_ref (file), .purpose = purpose };
  task = g_task_new (self, self->cancellable, on_loaded, NULL);
  g_task_set_task_data (task, request, NULL);
  g_task_run_in_thread (task, load_in_thread);
}

void
snake_file_opener_race (SnakeFileOpener *self, SnakeRecord *ghost)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ .purpose = SNAKE_OPEN_TO_RACE, .record = ghost };
  ask_or_put_on_board (self, request);
}

void
snake_file_opener_close (SnakeFileOpener *self)
{
  stop_waiting (self);
  self->window = NULL;
}

static void
snake_file_opener_finalize (GObject *object)
{
  g_object_unref (SNAKE_FILE_OPENER (object)->session);

  G_OBJECT_CLASS (snake_file_opener_parent_class)->finalize (object);
}

static void
snake_file_opener_class_init (SnakeFileOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_file_opener_finalize;
}

static void
snake_file_opener_init (SnakeFileOpener *self)
{
}

SnakeFileOpener *
snake_file_opener_new (GtkWindow *window, SnakeSession *session, AdwToastOverlay *toasts)
{
  SnakeFileOpener *self = g_object_new (SNAKE_TYPE_FILE_OPENER, NULL);

  self->window = window;
  self->toasts = toasts;
  self->session = g_object_ref (session);
  return self;
}
