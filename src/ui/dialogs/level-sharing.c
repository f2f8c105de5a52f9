#include "ui/dialogs/level-sharing.h"

#include <glib/gi18n.h>

#include "formats/level-text.h"
#include "storage/file-io.h"
#include "ui/dialogs/file-choosers.h"
#include "ui/dialogs/messages.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

static void
export_in_thread (GTask *task, gpointer file, gpointer text, GCancellable *cancellable)
{
  GError *error = NULL;

  if (snake_save_bytes (file, text, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_exported (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdwToastOverlay) toasts = data;
  /* The window may have closed meanwhile. */
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (toasts));
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    snake_show_error (GTK_WINDOW (window), _ ("Could Not Export the Level"), error->message);
  else if (window != NULL)
    adw_toast_overlay_add_toast (toasts, snake_toast_new (_ ("Level exported")));
  g_application_release (g_application_get_default ());
}

typedef struct {
  AdwToastOverlay *toasts;
  GBytes *text;
} Request;

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (AdwToastOverlay) toasts = request->toasts;
  g_autoptr (GBytes) text = request->text;
  g_autoptr (GFile) file = snake_choose_file_finish (result);
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  task = g_task_new (file, NULL, on_exported, g_steal_pointer (&toasts));
  g_task_set_task_data (task, g_steal_pointer (&text), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, export_in_thread);
}

void
snake_export_level (GtkWindow *window, AdwToastOverlay *toasts, SnakeLevel *level)
{
  Request *request = g_new (Request, 1);
  g_autofree char *name = snake_name_level (0, level->name);
  char *text = snake_level_to_text (level);

  *request = (Request){ g_object_ref (toasts), g_bytes_new_take (text, strlen (text)) };
  snake_choose_file_to_save_async (window, _ ("Export Level"), g_strdelimit (name, "/", '-'),
                                   SNAKE_LEVEL_ENDING, on_file_chosen, request);
}

void
snake_copy_level (GtkWidget *widget, AdwToastOverlay *toasts, SnakeLevel *level)
{
  g_autofree char *text = snake_level_to_text (level);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  adw_toast_overlay_add_toast (toasts, snake_toast_new (_ ("Level copied")));
}
