#include "ui/dialogs/file-choosers.h"

#include <glib/gi18n.h>

static void
on_response (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_pointer (
      task, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL,
      g_object_unref);
}

/* The task keeps the chooser alive. */
static void
show (GtkFileChooserNative *chooser, GAsyncReadyCallback callback, gpointer data)
{
  g_signal_connect (chooser, "response", G_CALLBACK (on_response),
                    g_task_new (chooser, NULL, callback, data));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
snake_choose_file_to_open_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GtkFileChooserNative) chooser = gtk_file_chooser_native_new (
      _ ("Open Replay or Level"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Replays and Levels"));
  gtk_file_filter_add_suffix (filter, "snake");
  gtk_file_filter_add_suffix (filter, "snakelevel");
  gtk_file_filter_add_mime_type (filter, "application/x-snake-replay");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  show (chooser, callback, data);
}

void
snake_choose_where_to_save_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GtkFileChooserNative) chooser = gtk_file_chooser_native_new (
      _ ("Save Replay"), parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *name = g_date_time_format (now, "%F %H-%M.snake");

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  show (chooser, callback, data);
}

GFile *
snake_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
