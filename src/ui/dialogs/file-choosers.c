#include "ui/dialogs/file-choosers.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWindow *parent;
  char *ending;
  gboolean has_asked_again;
  GFile *chosen;
} Saving;

static void on_save_response (GtkFileChooser *chooser, int response, gpointer data);

static void
free_saving (gpointer data)
{
  Saving *saving = data;

  g_clear_weak_pointer (&saving->parent);
  g_clear_object (&saving->chosen);
  g_free (saving->ending);
  g_free (saving);
}

/* Takes @task, which keeps the chooser alive. */
static void
show (GtkFileChooserNative *chooser, GCallback on_response, GTask *task)
{
  g_object_set_data_full (G_OBJECT (task), "chooser", g_object_ref (chooser), g_object_unref);
  g_signal_connect (chooser, "response", on_response, task);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

static GFile *
get_answer (GtkFileChooser *chooser, int response)
{
  return response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
}

static void
on_open_response (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (GTask) task = data;

  g_task_return_pointer (task, get_answer (chooser, response), g_object_unref);
}

void
snake_choose_file_to_open_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GtkFileChooserNative) chooser = gtk_file_chooser_native_new (
      _ ("Open Replay or Level"), parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ ("Replays and Levels"));
  gtk_file_filter_add_suffix (filter, "snake");
  gtk_file_filter_add_suffix (filter, "snakelevel");
  gtk_file_filter_add_mime_type (filter, "application/x-snake-replay");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), all);
  show (chooser, G_CALLBACK (on_open_response), g_task_new (NULL, NULL, callback, data));
}

/* @folder may be NULL. */
static void
show_to_save (GTask *task, const char *title, GFile *folder, const char *name)
{
  const Saving *saving = g_task_get_task_data (task);
  g_autoptr (GtkFileChooserNative) chooser =
      gtk_file_chooser_native_new (title, saving->parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  g_autofree char *whole =
      g_strdelimit (g_strconcat (name, saving->ending, NULL), G_DIR_SEPARATOR_S, '-');

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), whole);
  show (chooser, G_CALLBACK (on_save_response), task);
}

/* Only the chooser can ask before replacing a file, or make the portal hand out another name. */
static void
ask_again (GTask *task)
{
  Saving *saving = g_task_get_task_data (task);
  g_autoptr (GFile) folder =
      snake_file_is_in_portal (saving->chosen) ? NULL : g_file_get_parent (saving->chosen);
  g_autofree char *path = g_file_get_parse_name (saving->chosen);
  g_autofree char *name = g_filename_display_basename (path);
  /* Translators: the title of a file chooser; %s is the end of a file's name, such as “.snake” */
  g_autofree char *title = g_strdup_printf (_ ("Save With the Ending “%s”"), saving->ending);

  saving->has_asked_again = TRUE;
  show_to_save (g_object_ref (task), title, folder, name);
}

static void
add_ending_in_thread (GTask *step, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;

  g_task_return_pointer (step, snake_file_add_ending (saving->chosen, saving->ending),
                         g_object_unref);
}

static void
on_ending_added (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  const Saving *saving = g_task_get_task_data (task);
  GFile *file = snake_choose_file_finish (result);

  if (file == NULL && !saving->has_asked_again && saving->parent != NULL)
    ask_again (task);
  else
    g_task_return_pointer (task, file != NULL ? file : g_object_ref (saving->chosen),
                           g_object_unref);
}

static void
on_save_response (GtkFileChooser *chooser, int response, gpointer data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GTask) step = NULL;
  Saving *saving = g_task_get_task_data (task);

  g_clear_object (&saving->chosen);
  saving->chosen = get_answer (chooser, response);
  if (saving->chosen == NULL) {
    g_task_return_pointer (task, NULL, NULL);
    return;
  }

  step = g_task_new (NULL, NULL, on_ending_added, g_steal_pointer (&task));
  g_task_set_task_data (step, saving, NULL);
  g_task_run_in_thread (step, add_ending_in_thread);
}

void
snake_choose_file_to_save_async (GtkWindow *parent,
                                 const char *title,
                                 const char *name,
                                 const char *ending,
                                 GAsyncReadyCallback callback,
                                 gpointer data)
{
  GTask *task = g_task_new (NULL, NULL, callback, data);
  Saving *saving = g_new0 (Saving, 1);

  g_set_weak_pointer (&saving->parent, parent);
  saving->ending = g_strdup (ending);
  g_task_set_task_data (task, saving, free_saving);
  show_to_save (task, title, NULL, name);
}

GFile *
snake_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
