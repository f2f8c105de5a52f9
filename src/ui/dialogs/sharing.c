#include "ui/dialogs/sharing.h"

#include <glib/gi18n.h>

#include "formats/level-text.h"
#include "storage/file-io.h"
#include "ui/dialogs/file-choosers.h"
#include "ui/dialogs/messages.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

#define COPIED_TOAST_SECONDS 2

typedef struct {
  AdwToastOverlay *toasts;
  const char *success;
  const char *failure;
  SnakeRecord *record; /* a long one takes a while to become text, so the thread does that */
  GBytes *text;        /* if there is no record */
} Request;

static void
free_request (Request *request)
{
  g_object_unref (request->toasts);
  g_clear_pointer (&request->record, snake_record_free);
  g_clear_pointer (&request->text, g_bytes_unref);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

/* NULL once it has closed. */
static GtkWindow *
get_window (AdwToastOverlay *toasts)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (toasts)));
}

static void
write_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  GError *error = NULL;

  if (request->record != NULL ? snake_save_record (file, request->record, &error)
                              : snake_save_bytes (file, request->text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    snake_show_error (get_window (request->toasts), request->failure, error->message);
  else if (get_window (request->toasts) != NULL)
    adw_toast_overlay_add_toast (request->toasts, snake_toast_new (request->success));
  g_application_release (g_application_get_default ());
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (Request) request = data;
  g_autoptr (GFile) file = snake_choose_file_finish (result);
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  task = g_task_new (file, NULL, on_written, request);
  g_task_set_task_data (task, g_steal_pointer (&request), NULL);
  g_task_run_in_thread (task, write_in_thread);
}

void
snake_save_replay (AdwToastOverlay *toasts, SnakeRecord *record)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F %H-%M");
  Request *request = g_new (Request, 1);

  *request = (Request){ g_object_ref (toasts), _ ("Replay saved"), _ ("Could Not Save the Replay"),
                        .record = record };
  snake_choose_file_to_save_async (get_window (toasts), _ ("Save Replay"), name,
                                   SNAKE_RECORD_ENDING, on_file_chosen, request);
}

void
snake_export_level (AdwToastOverlay *toasts, SnakeLevel *level)
{
  g_autofree char *name = snake_name_level (0, level->name);
  char *text = snake_level_to_text (level);
  Request *request = g_new (Request, 1);

  *request =
      (Request){ g_object_ref (toasts), _ ("Level exported"), _ ("Could Not Export the Level"),
                 .text = g_bytes_new_take (text, strlen (text)) };
  snake_choose_file_to_save_async (get_window (toasts), _ ("Export Level"), name,
                                   SNAKE_LEVEL_ENDING, on_file_chosen, request);
}

static void
copy (AdwToastOverlay *toasts, const char *text, const char *success)
{
  AdwToast *toast = snake_toast_new (success);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (toasts)), text);
  adw_toast_set_timeout (toast, COPIED_TOAST_SECONDS);
  adw_toast_overlay_add_toast (toasts, toast);
}

void
snake_copy_level (AdwToastOverlay *toasts, SnakeLevel *level)
{
  g_autofree char *text = snake_level_to_text (level);

  copy (toasts, text, _ ("Level copied"));
}

void
snake_copy_result (AdwToastOverlay *toasts, const SnakeSharedResult *result)
{
  g_autofree char *text = snake_format_shared_result (result);

  copy (toasts, text, _ ("Result copied"));
}
