#include "ui/board/current-look.h"

/* An enum since GTK 4.22, whose first value is "no preference". */
#define REDUCED_MOTION "gtk-interface-reduced-motion"

SnakeLook
snake_current_look_get (SnakeSettings *settings, SnakeLookChoice preview)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return snake_look_resolve (&(SnakeLookChoice){
      .theme = preview.theme != NULL ? preview.theme : snake_settings_get_theme (settings),
      .skin = preview.skin != NULL ? preview.skin : snake_settings_get_skin (settings),
      .food = preview.food != NULL ? preview.food : snake_settings_get_food (settings),
      .dark = adw_style_manager_get_dark (style),
      .high_contrast = adw_style_manager_get_high_contrast (style),
      .world = preview.world,
  });
}

gboolean
snake_current_look_allows_motion (GtkWidget *widget)
{
  GtkSettings *desktop = gtk_widget_get_settings (widget);
  int reduced = 0;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (desktop), REDUCED_MOTION) != NULL)
    g_object_get (desktop, REDUCED_MOTION, &reduced, NULL);
  return reduced == 0 && adw_get_enable_animations (widget);
}

void
snake_current_look_watch (SnakeSettings *settings, GCallback callback, gpointer widget)
{
  const struct {
    gpointer source;
    const char *signal;
  } changes[] = {
    { settings, "notify::theme" },
    { settings, "notify::skin" },
    { settings, "notify::food" },
    { settings, "notify::cell-size" },
    { settings, "notify::smooth-motion" },
    { adw_style_manager_get_default (), "notify::dark" },
    { adw_style_manager_get_default (), "notify::high-contrast" },
    { gtk_settings_get_default (), "notify::gtk-enable-animations" },
    { gtk_settings_get_default (), "notify::" REDUCED_MOTION },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (changes[i].source, changes[i].signal, callback, widget,
                             G_CONNECT_SWAPPED);
}
