#include "ui/window/mode-chooser.h"

#include <glib/gi18n.h>

#include "ui/format.h"
#include "ui/widgets.h"

struct _SnakeModeChooser {
  AdwBin parent_instance;

  SnakeSession *session;

  GtkWidget *button;
  GtkLabel *name;
  GtkLabel *plain_title;
  GtkPopover *popover;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SnakeModeChooser, snake_mode_chooser, ADW_TYPE_BIN)

static const SnakeRecord *
get_record (SnakeModeChooser *self)
{
  return snake_match_get_record (snake_session_get_match (self->session));
}

/* The rows wait until they are first wanted, to keep them out of the launch. */
static void
on_popover_shown (SnakeModeChooser *self)
{
  const SnakeMode *current = snake_mode_find (get_record (self)->info.mode);

  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    GtkWidget *row =
        GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) (mode - snake_modes_list ())));

    if (row == NULL) {
      row =
          snake_mode_row_new (mode, snake_session_get_settings (self->session), _ (mode->summary));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_list_box_append (self->list, row);
    }
    if (mode == current) {
      gtk_list_box_select_row (self->list, GTK_LIST_BOX_ROW (row));
      gtk_widget_grab_focus (row);
    }
  }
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

void
snake_mode_chooser_update (SnakeModeChooser *self, SnakeSession *session)
{
  g_autofree char *title = get_title (snake_session_get_match (session));
  gboolean can_choose = snake_session_get_layer (session) == SNAKE_LAYER_OWN;

  self->session = session;
  gtk_label_set_label (self->name, title);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_label_set_label (self->plain_title, title);
  gtk_widget_set_visible (self->button, can_choose);
  gtk_widget_set_visible (GTK_WIDGET (self->plain_title), !can_choose);
}

GtkPopover *
snake_mode_chooser_get_popover (SnakeModeChooser *self)
{
  return self->popover;
}

static void
snake_mode_chooser_class_init (SnakeModeChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/mode-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, button);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, name);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, plain_title);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, popover);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeChooser, list);
  gtk_widget_class_bind_template_callback (widget_class, on_popover_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "modes.choose", NULL, choose);
}

static void
snake_mode_chooser_init (SnakeModeChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
