#include "ui/window/receiver.h"

/* GTK passes a list of files through the portal, so that a sandbox can read them. */
static void
receive (SnakeFileOpener *opener, const GValue *value)
{
  GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;

  if (files != NULL)
    snake_file_opener_open_all (opener, files);
  else
    snake_file_opener_open_text (opener, text != NULL ? text : "");
}

static gboolean
on_drop (SnakeFileOpener *opener, const GValue *value)
{
  receive (opener, value);
  return TRUE;
}

void
snake_receive_on (GtkWindow *window, SnakeFileOpener *opener)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), opener, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>v"),
                        gtk_named_action_new ("win.paste")));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeFileOpener) opener = data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  receive (opener, value != NULL ? value : &(GValue) G_VALUE_INIT);
}

void
snake_receive_paste (GtkWindow *window, SnakeFileOpener *opener)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (window));
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_pasted, g_object_ref (opener));
}
