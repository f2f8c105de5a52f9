#include "ui/dialogs/dialog.h"

#include "ui/widgets/widgets.h"

/* Of a dialog over a low window. */
#define LEAST_HEIGHT 560

static gboolean
quit (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  g_application_quit (g_application_get_default ());
  return TRUE;
}

static void
add_shortcuts (GtkWindow *dialog)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                        gtk_named_action_new ("window.close")));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("<Control>q"),
                        gtk_callback_action_new (quit, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (dialog), shortcuts);
}

void
snake_prepare_help_overlay (GtkShortcutsWindow *overlay)
{
  GtkWidget *header = gtk_window_get_titlebar (GTK_WINDOW (overlay));
  GtkWidget *search = snake_find_descendant (header, GTK_TYPE_TOGGLE_BUTTON);

  add_shortcuts (GTK_WINDOW (overlay));
  /* There is too little to search, and GTK 4.8 leaves the button without a name. */
  if (search != NULL)
    gtk_widget_set_visible (search, FALSE);
}

void
snake_present_dialog (GtkWindow *dialog, GtkWindow *parent)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (dialog, &width, &height);
  gtk_window_set_default_size (
      dialog, MIN (width, gtk_widget_get_width (GTK_WIDGET (parent))),
      MIN (height, MAX (LEAST_HEIGHT, gtk_widget_get_height (GTK_WIDGET (parent)))));

  add_shortcuts (dialog);
  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

void
snake_leave_dialogs (GtkWindow *dialog, const char *action, GVariant *parameter)
{
  /* It may belong to a button that is about to go. */
  g_autoptr (GVariant) target = parameter != NULL ? g_variant_ref_sink (parameter) : NULL;
  GtkWindow *window = dialog;

  /* First, since the action may have a question to ask. */
  while (!GTK_IS_APPLICATION_WINDOW (window)) {
    GtkWindow *below = gtk_window_get_transient_for (window);

    gtk_window_close (window);
    window = below;
  }
  gtk_widget_activate_action_variant (GTK_WIDGET (window), action, target);
}

gboolean
snake_dialog_is_open (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_modal (link->data) && gtk_widget_get_visible (link->data))
      return TRUE;
  return FALSE;
}
