#include "ui/window/mode-chooser.h"

#include "ui/window/mode-menu.h"
#include "ui/window/title-text.h"

struct _SnakeModeChooser {
  SnakePanel parent_instance;

  GtkWidget *button;
  AdwWindowTitle *name;
  GtkViewport *viewport;
};

G_DEFINE_FINAL_TYPE (SnakeModeChooser, snake_mode_chooser, SNAKE_TYPE_PANEL)

static guint menu_toggled_signal;

/* The menu is made now, which keeps it out of the launch and its marks true. */
static void
on_popover_shown (SnakeModeChooser *self)
{
  GtkWidget *menu = snake_mode_menu_new (snake_panel_get_model (self));

  gtk_viewport_set_child (self->viewport, menu);
  gtk_widget_grab_focus (menu);
}

static void
emit_menu_toggled (SnakeModeChooser *self)
{
  g_signal_emit (self, menu_toggled_signal, 0);
}

void
snake_mode_chooser_open (SnakeModeChooser *self)
{
  if (gtk_widget_get_visible (self->button))
    gtk_menu_button_popup (GTK_MENU_BUTTON (self->button));
}

static void
update_subtitle (SnakeModeChooser *self)
{
  g_autofree char *subtitle = snake_subtitle_for_match (snake_panel_get_match (self));

  adw_window_title_set_subtitle (self->name, subtitle);
}

/* The first screen has no subtitle. */
static void
on_stepped (SnakeModeChooser *self)
{
  if (snake_match_get_game (snake_panel_get_match (self))->steps == 1)
    update_subtitle (self);
}

static void
update_title (SnakeModeChooser *self)
{
  g_autofree char *title = snake_title_for_match (snake_panel_get_match (self));

  adw_window_title_set_title (self->name, title);
  update_subtitle (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
}

static void
snake_mode_chooser_connect_model (SnakePanel *panel, SnakeModel *model)
{
  g_signal_connect_object (snake_model_get_session (model), "notify::phase",
                           G_CALLBACK (update_title), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_model_get_session (model), "stepped", G_CALLBACK (on_stepped),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_model_get_scoreboard (model), "notify",
                           G_CALLBACK (update_subtitle), panel, G_CONNECT_SWAPPED);
  update_title (SNAKE_MODE_CHOOSER (panel));
}

static void
snake_mode_chooser_class_init (SnakeModeChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SNAKE_PANEL_CLASS (klass)->connect_model = snake_mode_chooser_connect_model;

  menu_toggled_signal = g_signal_new ("menu-toggled", SNAKE_TYPE_MODE_CHOOSER, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/mode-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, button);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, name);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, viewport);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_shown);
  gtk_widget_class_bind_template_callback (widget_class, emit_menu_toggled);
}

static void
snake_mode_chooser_init (SnakeModeChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
