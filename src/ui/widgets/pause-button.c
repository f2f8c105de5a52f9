#include "ui/widgets/pause-button.h"

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"

struct _SnakePauseButton {
  GtkButton parent_instance;
};

G_DEFINE_FINAL_TYPE (SnakePauseButton, snake_pause_button, GTK_TYPE_BUTTON)

static void
snake_pause_button_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  gboolean is_running = g_value_get_boolean (value);

  gtk_button_set_icon_name (GTK_BUTTON (object), is_running ? "media-playback-pause-symbolic"
                                                            : "media-playback-start-symbolic");
  snake_name_button (GTK_WIDGET (object),
                     is_running ? C_ ("verb", "Pause") : C_ ("verb", "Resume"));
}

static void
snake_pause_button_class_init (SnakePauseButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = snake_pause_button_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_boolean ("running", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
snake_pause_button_init (SnakePauseButton *self)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.pause");
  gtk_widget_set_focus_on_click (GTK_WIDGET (self), FALSE);
}
