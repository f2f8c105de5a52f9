#pragma once

#include <adwaita.h>

#include "session/session.h"

/* Questions and errors. All texts are plain, never markup. */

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
