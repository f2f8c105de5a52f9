#include "ui/window/open-file.h"

#include <glib/gi18n.h>

#include "storage/file-io.h"
#include "ui/widgets.h"

#define PATIENCE_MS 300
#define CURRENT_KEY "snake-opening"

typedef struct {
  SnakeWindow *window;
  GFile *file;
  gboolean to_race;
  GCancellable *cancellable;
  guint patience_id;
  AdwToast *toast;
} Opening;

static void
load (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Opening *opening = data;
  GError *error = NULL;
  SnakeRecord *record = snake_load_record (opening->file, NULL, cancellable, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) snake_record_free);
  else
    g_task_return_error (task, error);
}

static void
on_patience_over (gpointer data)
{
  Opening *opening = data;

  opening->patience_id = 0;
  opening->toast = snake_toast_new (_ ("Checking the replay…"));
  adw_toast_set_timeout (opening->toast, 0);
  g_signal_connect_object (opening->toast, "dismissed", G_CALLBACK (g_cancellable_cancel),
                           opening->cancellable, G_CONNECT_SWAPPED);
  snake_window_add_toast (opening->window, g_object_ref (opening->toast));
}

static void
show_failure (SnakeWindow *window, GFile *file, const GError *error)
{
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *heading = g_strdup_printf (_ ("Could Not Open “%s”"), name);

  snake_show_error (GTK_WINDOW (window), heading, error->message);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Opening *opening = data;
  g_autoptr (GFile) file = opening->file;
  g_autoptr (GCancellable) cancellable = opening->cancellable;
  g_autoptr (AdwToast) toast = opening->toast;
  g_autoptr (GError) error = NULL;
  SnakeSession *session = snake_window_get_session (opening->window);
  SnakeRecord *record = g_task_propagate_pointer (G_TASK (result), &error);

  g_clear_handle_id (&opening->patience_id, g_source_remove);
  if (toast != NULL)
    adw_toast_dismiss (toast);

  if (record == NULL) {
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      show_failure (opening->window, file, error);
    return;
  }

  (opening->to_race ? snake_session_race : snake_session_watch) (session, record);
  if (snake_dialog_is_open ())
    snake_match_pause (snake_session_get_match (session));
}

static void
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  g_object_unref (cancellable);
}

static void
open_record (SnakeWindow *window, GFile *file, gboolean to_race)
{
  Opening *opening = g_new (Opening, 1);
  g_autoptr (GTask) task = NULL;

  *opening = (Opening){ window, g_object_ref (file), to_race, g_cancellable_new () };
  opening->patience_id = g_timeout_add_once (PATIENCE_MS, on_patience_over, opening);
  /* Only the latest file is wanted: storing this one cancels the one before. */
  g_object_set_data_full (G_OBJECT (window), CURRENT_KEY, g_object_ref (opening->cancellable),
                          cancel);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (g_cancellable_cancel),
                           opening->cancellable, G_CONNECT_SWAPPED);

  task = g_task_new (window, opening->cancellable, on_loaded, opening);
  g_task_set_task_data (task, opening, NULL);
  g_task_run_in_thread (task, load);
}

/* A level is small enough to read on the spot. */
static void
open_level (SnakeWindow *window, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SnakeLevel) level = snake_load_level (file, &error);

  g_object_set_data (G_OBJECT (window), CURRENT_KEY, NULL);
  if (level != NULL)
    snake_session_play_level (snake_window_get_session (window), level);
  else
    show_failure (window, file, error);
}

static void
open_guest (SnakeWindow *window, GFile *file)
{
  if (snake_file_is_level (file))
    open_level (window, file);
  else
    open_record (window, file, TRUE);
}

static void
on_ending_agreed (GtkWindow *dialog, const char *response, const Opening *request)
{
  open_guest (request->window, request->file);
}

static void
free_request (gpointer data, GClosure *closure)
{
  g_autofree Opening *request = data;

  g_object_unref (request->file);
}

void
snake_open_file (SnakeWindow *window, GFile *file, gboolean to_race)
{
  if (!to_race && !snake_file_is_level (file))
    open_record (window, file, FALSE);
  else if (!snake_session_has_guest_under_way (snake_window_get_session (window)))
    open_guest (window, file);
  else
    snake_ask_to_end_game (
        GTK_WINDOW (window),
        g_cclosure_new (G_CALLBACK (on_ending_agreed),
                        g_memdup2 (&(Opening){ window, g_object_ref (file) }, sizeof (Opening)),
                        free_request));
}
