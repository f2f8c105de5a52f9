#pragma once

#include <adwaita.h>

/* A window with a header bar over its "page". AdwPreferencesWindow would look the same, but in
 * libadwaita 1.2 it never frees its pages. */
#define SNAKE_TYPE_PAGE_WINDOW (snake_page_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakePageWindow, snake_page_window, SNAKE, PAGE_WINDOW, AdwWindow)

/* Builds @name.ui, in which such a window has the ID "window". The file can bind to the GObject
 * @subject, which may be NULL, by the ID "subject". The caller owns the builder. */
GtkBuilder *snake_page_window_build (const char *name, gpointer subject);
