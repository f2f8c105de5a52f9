#include "ui/window/file-opener.h"

#include <glib/gi18n.h>

#include "storage/file-io.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/map-window.h"
#include "ui/dialogs/messages.h"
#include "ui/widgets/widgets.h"

/* A check that takes longer than this is told of, and can be cancelled. */
#define SLOW_MS 300

struct _SnakeFileOpener {
  GObject parent_instance;

  GtkWindow *window; /* NULL once closed */
  AdwToastOverlay *toasts;
  SnakeSession *session;
  SnakeOrigins *origins;

  /* While a file is being checked. */
  GCancellable *cancellable;
  guint slow_id;
  AdwToast *toast;
};

G_DEFINE_FINAL_TYPE (SnakeFileOpener, snake_file_opener, G_TYPE_OBJECT)

typedef struct {
  SnakeFileOpener *opener; /* while the player is being asked */
  GFile *file;             /* or else the text */
  char *text;
  GSList *other_files;
  SnakeOpenPurpose purpose;
  char *origin;

  /* The thread sets these. */
  SnakeDocument document;
  GSList *other_levels;
} Request;

static void
free_request (Request *request)
{
  g_clear_object (&request->opener);
  g_clear_object (&request->file);
  g_free (request->text);
  g_free (request->origin);
  g_slist_free_full (request->other_files, g_object_unref);
  snake_document_clear (&request->document);
  g_slist_free_full (request->other_levels, (GDestroyNotify) snake_level_unref);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static Request *
new_request (Request request)
{
  return g_memdup2 (&request, sizeof request);
}

static gboolean
is_still_wanted (const SnakeGame *game, gpointer cancellable)
{
  return !g_cancellable_is_cancelled (cancellable);
}

static void
read_text (const char *text, SnakeDocument *document, GCancellable *cancellable, GError **error)
{
  g_autoptr (SnakeGame) end = NULL;

  if (snake_document_parse (document, text, strlen (text), NULL, error) && document->record != NULL)
    end = snake_record_verify (document->record, is_still_wanted, cancellable, error);
  if (end != NULL)
    snake_record_set_end (document->record, end);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Request *request = data;
  GError *error = NULL;

  if (request->file != NULL)
    snake_load_document (request->file, &request->document, NULL, cancellable, &error);
  else
    read_text (request->text, &request->document, cancellable, &error);

  for (GSList *link = request->other_files; link != NULL; link = link->next) {
    g_auto (SnakeDocument) other = { 0 };

    if (snake_load_document (link->data, &other, NULL, cancellable, NULL) && other.level != NULL)
      request->other_levels =
          g_slist_prepend (request->other_levels, g_steal_pointer (&other.level));
  }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

GtkWindow *
snake_file_opener_get_front (SnakeFileOpener *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (SNAKE_IS_MAP_WINDOW (link->data) && gtk_widget_get_visible (link->data))
      return link->data;
  return self->window;
}

static void
stop_waiting (SnakeFileOpener *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->slow_id, g_source_remove);
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_clear_object (&self->toast);
}

static void
on_slow (gpointer data)
{
  SnakeFileOpener *self = data;

  self->slow_id = 0;
  self->toast = snake_toast_new (_ ("Checking the replay…"));
  adw_toast_set_timeout (self->toast, 0);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (g_cancellable_cancel),
                           self->cancellable, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast));
}

static void
put_on_board (SnakeFileOpener *self, Request *request)
{
  if (request->document.level != NULL)
    snake_session_play_level (self->session, request->document.level);
  else if (request->purpose == SNAKE_OPEN_TO_RACE && request->document.record->rules.seats == 1)
    snake_session_race (self->session, g_steal_pointer (&request->document.record));
  else
    snake_session_watch (self->session, g_steal_pointer (&request->document.record));

  snake_origins_set (self->origins, request->origin);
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
  gboolean is_played = request->document.level != NULL || request->purpose == SNAKE_OPEN_TO_RACE;

  if (is_played && snake_session_has_guest_under_way (self->session)) {
    request->opener = g_object_ref (self);
    snake_ask_to_end_game_async (self->window, self->session, on_answered, request);
  } else {
    put_on_board (self, request);
    free_request (request);
  }
}

static void
show_failure (SnakeFileOpener *self, const Request *request, const GError *error)
{
  GtkWindow *front = snake_file_opener_get_front (self);
  g_autofree char *path = request->file != NULL ? g_file_get_parse_name (request->file) : NULL;
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
  g_autofree char *heading =
      name != NULL ? g_strdup_printf (_ ("Could Not Open “%s”"), name) : NULL;

  if (heading != NULL)
    snake_show_error (front, heading, error->message);
  else if (strchr (g_strstrip (request->text), '\n') == NULL)
    snake_show_error (front, _ ("No Level to Open"),
                      _ ("Copy the whole text of a level, or its file, and try again."));
  else
    snake_show_error (front, _ ("Could Not Read the Text"), error->message);
}

static void
keep_levels (SnakeFileOpener *self, const Request *request)
{
  SnakeLibrary *library = snake_settings_get_library (snake_session_get_settings (self->session));
  guint n_files = g_slist_length (request->other_files) + 1;
  guint n_levels = g_slist_length (request->other_levels) + (request->document.level != NULL);
  g_autofree char *text = NULL;

  for (GSList *link = request->other_levels; link != NULL; link = link->next)
    snake_library_add (library, link->data);
  if (request->document.level != NULL)
    snake_library_add (library, request->document.level);
  if (n_files == 1)
    return;

  text = g_strdup_printf (
      ngettext ("%u of %u file added to My Levels", "%u of %u files added to My Levels", n_files),
      n_levels, n_files);
  adw_toast_overlay_add_toast (self->toasts, snake_toast_new (text));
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
  if (error == NULL && snake_file_opener_get_front (self) != self->window)
    gtk_window_close (snake_file_opener_get_front (self));
  keep_levels (self, request);
  if (error != NULL)
    show_failure (self, request, error);
  else
    ask_or_put_on_board (self, g_steal_pointer (&request));
}

/* Takes @request. */
static void
load (SnakeFileOpener *self, Request *request)
{
  g_autoptr (GTask) task = NULL;

  if (self->window == NULL) {
    free_request (request);
    return;
  }

  stop_waiting (self);
  self->cancellable = g_cancellable_new ();
  self->slow_id = g_timeout_add_once (SLOW_MS, on_slow, self);

  task = g_task_new (self, self->cancellable, on_loaded, NULL);
  g_task_set_task_data (task, request, NULL);
  g_task_run_in_thread (task, load_in_thread);
}

void
snake_file_opener_open (SnakeFileOpener *self,
                        GFile *file,
                        SnakeOpenPurpose purpose,
                        const char *origin)
{
  load (self, new_request ((Request){
                  .file = g_object_ref (file), .purpose = purpose, .origin = g_strdup (origin) }));
}

void
snake_file_opener_open_all (SnakeFileOpener *self, GSList *files)
{
  Request *request = new_request ((Request){ .file = g_object_ref (files->data) });

  for (GSList *link = files->next; link != NULL; link = link->next)
    request->other_files = g_slist_append (request->other_files, g_object_ref (link->data));
  load (self, request);
}

void
snake_file_opener_open_text (SnakeFileOpener *self, const char *text)
{
  load (self, new_request ((Request){ .text = g_strdup (text) }));
}

void
snake_file_opener_play (SnakeFileOpener *self, SnakeLevel *level)
{
  ask_or_put_on_board (self, new_request ((Request){ .document.level = snake_level_ref (level),
                                                     .origin = g_strdup ("my-levels") }));
}

void
snake_file_opener_race (SnakeFileOpener *self, SnakeRecord *ghost)
{
  ask_or_put_on_board (
      self, new_request ((Request){ .purpose = SNAKE_OPEN_TO_RACE, .document.record = ghost }));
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
  g_object_unref (SNAKE_FILE_OPENER (object)->origins);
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
snake_file_opener_new (GtkWindow *window,
                       SnakeSession *session,
                       SnakeOrigins *origins,
                       AdwToastOverlay *toasts)
{
  SnakeFileOpener *self = g_object_new (SNAKE_TYPE_FILE_OPENER, NULL);

  self->window = window;
  self->toasts = toasts;
  self->session = g_object_ref (session);
  self->origins = g_object_ref (origins);
  return self;
}
