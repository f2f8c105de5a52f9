#include "ui/window/mode-chooser.h"

#include <glib/gi18n.h>

#include "ui/widgets/widgets.h"
#include "ui/window/title-text.h"

struct _SnakeModeChooser {
  SnakePanel parent_instance;

  GtkWidget *button;
  AdwWindowTitle *name;
  GtkPopover *popover;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SnakeModeChooser, snake_mode_chooser, SNAKE_TYPE_PANEL)

static guint menu_toggled_signal;

static GtkWidget *
create_row (gpointer id, gpointer self)
{
  SnakeModel *model = snake_panel_get_model (self);
  const SnakeMode *mode = snake_mode_find (gtk_string_object_get_string (id));
  GtkWidget *row = snake_mode_row_new (mode, snake_model_get_settings (model), _ (mode->summary));
  GtkWidget *mark = gtk_label_new (_ ("Paused"));

  gtk_widget_set_valign (mark, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (mark, "waiting");
  gtk_widget_set_visible (mark,
                          snake_session_find_game (snake_model_get_session (model), mode) != NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), mark);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return row;
}

static void
bind_modes (SnakeModeChooser *self)
{
  g_autoptr (GtkStringList) ids = gtk_string_list_new (NULL);

  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++)
    gtk_string_list_append (ids, mode->id);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (ids), create_row, self, NULL);
}

static void
on_popover_shown (SnakeModeChooser *self)
{
  const SnakeMode *current =
      snake_mode_find (snake_match_get_record (snake_panel_get_match (self))->info.mode);
  GtkListBoxRow *row = NULL;

  /* The rows are made now, which keeps them out of the launch and their marks true. */
  bind_modes (self);
  if (current == NULL)
    return;

  row = gtk_list_box_get_row_at_index (self->list, (int) (current - snake_modes_list ()));
  gtk_list_box_select_row (self->list, row);
  gtk_widget_grab_focus (GTK_WIDGET (row));
}

static void
emit_menu_toggled (SnakeModeChooser *self)
{
  g_signal_emit (self, menu_toggled_signal, 0);
}

static void
on_row_activated (SnakeModeChooser *self, GtkListBoxRow *row)
{
  gtk_popover_popdown (self->popover);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.mode", "s",
                              snake_modes_list ()[gtk_list_box_row_get_index (row)].id);
}

static void
choose (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeModeChooser *self = SNAKE_MODE_CHOOSER (widget);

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
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, popover);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, list);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, emit_menu_toggled);
  gtk_widget_class_install_action (widget_class, "modes.choose", NULL, choose);
}

static void
snake_mode_chooser_init (SnakeModeChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
