#include "ui/window/window-size.h"

#define LARGEST_SIDE 16384

static void
store_size (GtkWindow *window, SnakeSettings *settings)
{
  int width = 0;
  int height = 0;

  gtk_window_get_default_size (window, &width, &height);
  snake_settings_set_window (settings, width, height, gtk_window_is_maximized (window));
}

void
snake_window_remember_size (GtkWindow *window, SnakeSettings *settings)
{
  int width = 0;
  int height = 0;
  gboolean is_maximized = FALSE;

  snake_settings_get_window (settings, &width, &height, &is_maximized);
  gtk_window_set_default_size (window, CLAMP (width, 1, LARGEST_SIDE),
                               CLAMP (height, 1, LARGEST_SIDE));
  if (is_maximized)
    gtk_window_maximize (window);

  /* A binding would write to disk all through a resize. */
  g_signal_connect_object (window, "unmap", G_CALLBACK (store_size), settings, G_CONNECT_DEFAULT);
}

void
snake_window_grow (GtkWindow *window, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gdk_surface_get_display (surface), surface);
  GdkRectangle screen;
  int old_width = 0;
  int old_height = 0;

  if (monitor == NULL || gtk_window_is_maximized (window) || gtk_window_is_fullscreen (window))
    return;

  gdk_monitor_get_geometry (monitor, &screen);
  gtk_window_get_default_size (window, &old_width, &old_height);
  gtk_window_set_default_size (window,
                               MAX (old_width, MIN (old_width + width, screen.width * 9 / 10)),
                               MAX (old_height, MIN (old_height + height, screen.height * 9 / 10)));
}
