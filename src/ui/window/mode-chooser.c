#include "ui/window/mode-chooser.h"

#include <glib/gi18n.h>

#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

struct _SnakeModeChooser {
  SnakePanel parent_instance;

  GtkWidget *button;
  GtkLabel *name;
  GtkPopover *popover;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SnakeModeChooser, snake_mode_chooser, SNAKE_TYPE_PANEL)

static guint menu_toggled_signal;

static GtkWidget *
create_row (gpointer id, gpointer self)
{
  const SnakeMode *mode = snake_mode_find (gtk_string_object_get_string (id));
  GtkWidget *row = snake_mode_row_new (
      mode, snake_model_get_settings (snake_panel_get_model (self)), _ (mode->summary));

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

  /* The rows wait until they are first wanted, to keep them out of the launch. */
  if (gtk_list_box_get_row_at_index (self->list, 0) == NULL)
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

static char *
get_title (SnakeMatch *match)
{
  const SnakeRecord *record = snake_match_get_record (match);
  const SnakeMode *mode = snake_mode_find (record->info.mode);

  if (snake_match_is_replay (match))
    /* Translators: a recording of a game */
    return g_strdup (_ ("Replay"));
  if (snake_match_can_take_over (match))
    return g_strdup (snake_name_driver (SNAKE_DRIVER_AUTOPILOT));
  if (record->info.ghost != 0)
    /* Translators: a game against the ghost of an earlier one */
    return g_strdup (_ ("Race"));
  if (record->level != NULL && snake_mode_has_source (record->info.mode, SNAKE_SOURCE_LEVEL))
    return snake_name_level (record->info.level_number, record->level->name);
  return g_strdup (mode != NULL ? snake_mode_get_name (mode) : _ ("Snake"));
}

static void
update_title (SnakeModeChooser *self)
{
  g_autofree char *title = get_title (snake_panel_get_match (self));

  gtk_label_set_label (self->name, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
}

static void
snake_mode_chooser_connect_model (SnakePanel *panel, SnakeModel *model)
{
  g_signal_connect_object (snake_model_get_session (model), "notify::phase",
                           G_CALLBACK (update_title), panel, G_CONNECT_SWAPPED);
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
