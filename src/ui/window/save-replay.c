#include "ui/window/save-replay.h"

#include <glib/gi18n.h>

#include "storage/file-io.h"
#include "ui/dialogs/file-choosers.h"
#include "ui/dialogs/messages.h"
#include "ui/widgets/widgets.h"

typedef struct {
  AdwToastOverlay *toasts;
  SnakeRecord *record;
  GFile *file;
} Request;

static void
free_request (gpointer data)
{
  Request *request = data;

  g_object_unref (request->toasts);
  snake_record_free (request->record);
  g_clear_object (&request->file);
  g_free (request);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;

  if (snake_save_record (request->file, request->record, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *toasts, GAsyncResult *result, gpointer data)
{
  /* The window may have closed meanwhile. */
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (toasts));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    snake_show_error (GTK_WINDOW (window), _ ("Could Not Save the Replay"), error->message);
  else if (window != NULL)
    adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (toasts), snake_toast_new (_ ("Replay saved")));
  g_application_release (g_application_get_default ());
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  Request *request = data;
  g_autoptr (GTask) task = NULL;

  request->file = snake_choose_file_finish (result);
  if (request->file == NULL) {
    free_request (request);
    return;
  }

  g_application_hold (g_application_get_default ());
  task = g_task_new (request->toasts, NULL, on_saved, NULL);
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, save_in_thread);
}

void
snake_save_replay (GtkWindow *window, AdwToastOverlay *toasts, SnakeRecord *record)
{
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (toasts), record };
  snake_choose_where_to_save_async (window, on_file_chosen, request);
}
