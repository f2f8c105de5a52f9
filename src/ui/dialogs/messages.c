#include "ui/dialogs/messages.h"

#include <glib/gi18n.h>

#include "ui/widgets/format.h"

static void
on_response (AdwMessageDialog *dialog, const char *response, GTask *task)
{
  g_signal_handlers_disconnect_by_func (dialog, on_response, task);
  g_task_return_boolean (task, g_str_equal (response, "agree"));
  g_object_unref (task);
}

void
snake_ask_async (GtkWindow *parent,
                 const char *heading,
                 const char *body,
                 const char *button,
                 GAsyncReadyCallback callback,
                 gpointer data)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "agree", button, NULL);
  adw_message_dialog_set_response_appearance (dialog, "agree", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "cancel");
  g_signal_connect (dialog, "response", G_CALLBACK (on_response),
                    g_task_new (NULL, NULL, callback, data));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
snake_ask_to_end_game_async (GtkWindow *parent,
                             SnakeSession *session,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  g_autofree char *category = snake_category_name_record (
      snake_match_get_record (snake_session_get_layer_match (session, SNAKE_LAYER_GUEST)));
  g_autofree char *name = snake_describe_category (category);
  /* Translators: %s names a game, such as “Daily · 2 January 2027” */
  g_autofree char *body =
      g_strdup_printf (_ ("“%s” would end here, with the score that it has."), name);

  snake_ask_async (parent, _ ("A game is under way"), body, _ ("_End Game"), callback, data);
}

gboolean
snake_ask_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

void
snake_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, heading, body));

  adw_message_dialog_add_response (dialog, "close", _ ("_Close"));
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_present (GTK_WINDOW (dialog));
}
