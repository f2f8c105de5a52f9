#pragma once

#include <gtk/gtk.h>

void
snake_choose_file_to_open_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer data);
void
snake_choose_where_to_save_async (GtkWindow *parent, GAsyncReadyCallback callback, gpointer data);

/* For both. The caller owns the file, which is NULL if the player cancelled. */
GFile *snake_choose_file_finish (GAsyncResult *result);
