#pragma once

#include <adwaita.h>

#include "session/session.h"

/* Presenting dialogs, questions and errors. All texts are plain, never markup. */

/* Shows @dialog as a modal window that Escape closes. */
void snake_present_dialog (GtkWindow *dialog, GtkWindow *parent);

/* Closes @dialog and those below it, and fires an action of the main window. */
void snake_leave_dialogs (GtkWindow *dialog, const char *action, GVariant *parameter);

/* Gives the shortcuts window, which GtkApplication makes, the manners of the other dialogs. */
void snake_prepare_help_overlay (GtkShortcutsWindow *overlay);

gboolean snake_dialog_is_open (void);

/* Asks before something is destroyed. @body may be NULL. */
void snake_ask_async (GtkWindow *parent,
                      const char *heading,
                      const char *body,
                      const char *button,
                      GAsyncReadyCallback callback,
                      gpointer data);

/* The same about the guest under way in @session. */
void snake_ask_to_end_game_async (GtkWindow *parent,
                                  SnakeSession *session,
                                  GAsyncReadyCallback callback,
                                  gpointer data);

/* Whether the player agreed. */
gboolean snake_ask_finish (GAsyncResult *result);

void snake_show_error (GtkWindow *parent, const char *heading, const char *body);
