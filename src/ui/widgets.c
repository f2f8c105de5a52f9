#include "ui/widgets.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/format.h"

#define MODE_PICTURE_PIXELS 52

void
snake_name_button (GtkWidget *button, const char *name)
{
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
snake_name_drop_down (GtkDropDown *drop_down, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  snake_name_button (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), name);
}

void
snake_show_number (GtkLabel *label, gint64 number)
{
  g_autofree char *text = snake_format_number (number);

  gtk_label_set_label (label, text);
}

void
snake_show_play_or_pause (GtkButton *button, gboolean is_running)
{
  gtk_button_set_icon_name (button, is_running ? "media-playback-pause-symbolic"
                                               : "media-playback-start-symbolic");
  snake_name_button (GTK_WIDGET (button),
                     is_running ? C_ ("verb", "Pause") : C_ ("verb", "Resume"));
}

GtkWidget *
snake_mode_row_new (const SnakeMode *mode, GSettings *settings, const char *text)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title",
                                 snake_mode_get_name (mode), "subtitle", text, NULL);
  GtkWidget *picture = snake_picture_new_for_mode (mode, settings, NULL, MODE_PICTURE_PIXELS);

  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  return row;
}

static gboolean
quit (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  g_application_quit (g_application_get_default ());
  return TRUE;
}

void
snake_present_dialog (GtkWindow *dialog, GtkWindow *parent)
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

  gtk_window_set_transient_for (dialog, parent);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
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

gboolean
snake_focus_is_in_menu (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus));
}

void
snake_ask_to_end_game (GtkWindow *parent, GClosure *then)
{
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("A game is under way"), NULL));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "end", _ ("_End Game"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "end", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_signal_connect_closure (dialog, "response::end", then, FALSE);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
snake_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}

AdwToast *
snake_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}
