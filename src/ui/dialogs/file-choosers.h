#pragma once

#include <gtk/gtk.h>

#include "storage/file-endings.h"

void
snake_choose_file_to_open_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer data);

/* Suggests @name followed by @ending, such as SNAKE_LEVEL_ENDING. The file has that ending unless
 * the player twice insists on a name without, and may be written without asking further. */
void snake_choose_file_to_save_async (GtkWindow *parent,
                                      const char *title,
                                      const char *name,
                                      const char *ending,
                                      GAsyncReadyCallback callback,
                                      gpointer data);

/* For both. The caller owns the file, which is NULL if the player cancelled. */
GFile *snake_choose_file_finish (GAsyncResult *result);
