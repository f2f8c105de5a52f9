#include "ui/dialogs/file-choosers.h"

#include <glib/gi18n.h>

#include "storage/file-io.h"
#include "ui/widgets.h"
#include "ui/window/open-file.h"

#define RECORD_KEY "snake-record"

static GtkFileChooser *
new_chooser (SnakeWindow *window,
             const char *title,
             GtkFileChooserAction action,
             GCallback on_response)
{
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, GTK_WINDOW (window), action, NULL, NULL);

  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect_object (chooser, "response", on_response, window, G_CONNECT_SWAPPED);
  g_signal_connect_after (chooser, "response", G_CALLBACK (g_object_unref), NULL);
  return GTK_FILE_CHOOSER (chooser);
}

static void
on_open_chosen (SnakeWindow *window, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL)
    snake_open_file (window, file, FALSE);
}

void
snake_choose_file_to_open (SnakeWindow *window)
{
  GtkFileChooser *chooser = new_chooser (window, _ ("Open Replay or Level"),
                                         GTK_FILE_CHOOSER_ACTION_OPEN, G_CALLBACK (on_open_chosen));
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Replays and Levels"));
  gtk_file_filter_add_suffix (filter, "snake");
  gtk_file_filter_add_suffix (filter, "snakelevel");
  gtk_file_filter_add_mime_type (filter, "application/x-snake-replay");
  gtk_file_chooser_add_filter (chooser, filter);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static void
save (GTask *task, gpointer file, gpointer record, GCancellable *cancellable)
{
  GError *error = NULL;

  if (snake_save_record (file, record, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeWindow) window = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    snake_window_add_toast (window, snake_toast_new (_ ("Replay saved")));
  else
    snake_show_error (GTK_WINDOW (window), _ ("Could Not Save the Replay"), error->message);
  g_application_release (g_application_get_default ());
}

static void
on_save_chosen (SnakeWindow *window, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  task = g_task_new (file, NULL, on_saved, g_object_ref (window));
  g_task_set_task_data (task, g_object_steal_data (G_OBJECT (chooser), RECORD_KEY),
                        (GDestroyNotify) snake_record_free);
  g_task_run_in_thread (task, save);
}

void
snake_choose_where_to_save (SnakeWindow *window, SnakeRecord *record)
{
  GtkFileChooser *chooser = new_chooser (window, _ ("Save Replay"), GTK_FILE_CHOOSER_ACTION_SAVE,
                                         G_CALLBACK (on_save_chosen));
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F %H-%M.snake");

  g_object_set_data_full (G_OBJECT (chooser), RECORD_KEY, record,
                          (GDestroyNotify) snake_record_free);
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
