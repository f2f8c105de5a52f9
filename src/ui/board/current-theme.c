#include "ui/board/current-theme.h"

const SnakeTheme *
snake_current_theme_get_form (const char *id)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return snake_theme_find (id, adw_style_manager_get_dark (style),
                           adw_style_manager_get_high_contrast (style));
}

const SnakeTheme *
snake_current_theme_get (SnakeSettings *settings)
{
  return snake_current_theme_get_form (snake_settings_get_theme (settings));
}

void
snake_current_theme_watch (SnakeSettings *settings, GCallback callback, gpointer widget)
{
  const struct {
    gpointer source;
    const char *signal;
  } changes[] = {
    { settings, "notify::theme" },
    { settings, "notify::cell-size" },
    { settings, "notify::smooth-motion" },
    { adw_style_manager_get_default (), "notify::dark" },
    { adw_style_manager_get_default (), "notify::high-contrast" },
    { gtk_settings_get_default (), "notify::gtk-enable-animations" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (changes[i].source, changes[i].signal, callback, widget,
                             G_CONNECT_SWAPPED);
}
