#include "ui/dialogs/preferences-window.h"

#include <glib/gi18n.h>

#include "paint/theme.h"
#include "ui/board/picture.h"
#include "ui/dialogs/choice-row.h"
#include "ui/dialogs/keys-page.h"
#include "ui/dialogs/preset-row.h"

#define PREVIEW_PIXELS 82

struct _SnakePreferencesWindow {
  AdwPreferencesWindow parent_instance;

  AdwComboRow *difficulty;
  AdwComboRow *grid_size;
  GtkWidget *columns_row;
  GtkAdjustment *columns;
  GtkAdjustment *rows;
  AdwComboRow *speed;
  GtkWidget *step_row;
  GtkAdjustment *step_ms;
  AdwComboRow *start_length;
  GtkSwitch *step_by_step;
  GtkFlowBox *themes;
  AdwComboRow *cell_size;
  GtkSwitch *smooth_motion;
  GtkSwitch *sound;
};

G_DEFINE_FINAL_TYPE (SnakePreferencesWindow, snake_preferences_window, ADW_TYPE_PREFERENCES_WINDOW)

/* The exact numbers never hide again: they would vanish mid-edit on passing through a preset. */
static void
reveal_numbers (SnakePreferencesWindow *self)
{
  gboolean all = snake_preset_row_is_custom (self->difficulty);

  if (all || snake_preset_row_is_custom (self->grid_size))
    gtk_widget_set_visible (self->columns_row, TRUE);
  if (all || snake_preset_row_is_custom (self->speed))
    gtk_widget_set_visible (self->step_row, TRUE);
}

/* A page is filled when it is first shown, so that the window opens at once. */
static void
add_themes (GtkFlowBox *themes, GSettings *settings)
{
  g_signal_handlers_disconnect_by_func (themes, add_themes, settings);
  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++) {
    GtkWidget *picture = snake_picture_new_for_mode (snake_mode_find ("classic"), settings,
                                                     theme->id, PREVIEW_PIXELS);

    gtk_flow_box_append (
        themes, snake_picture_button_new (picture, g_dpgettext2 (NULL, "theme", theme->name),
                                          "settings.theme", g_variant_new_string (theme->id)));
  }
}

static void
snake_preferences_window_class_init (SnakePreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/preferences-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, grid_size);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, columns_row);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, columns);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, rows);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, speed);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, step_row);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, step_ms);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, start_length);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, step_by_step);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, themes);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, cell_size);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, smooth_motion);
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, sound);
}

static void
snake_preferences_window_init (SnakePreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
snake_preferences_window_new (GSettings *settings)
{
  SnakePreferencesWindow *self = g_object_new (SNAKE_TYPE_PREFERENCES_WINDOW, NULL);
  AdwComboRow *preset_rows[] = { self->difficulty, self->grid_size, self->speed };
  const SnakePreset *presets[] = { snake_difficulties, snake_grid_sizes, snake_speeds };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) theme = g_settings_create_action (settings, "theme");

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++) {
    snake_preset_row_bind (preset_rows[i], settings, presets[i]);
    g_signal_connect_swapped (preset_rows[i], "notify::selected", G_CALLBACK (reveal_numbers),
                              self);
  }
  reveal_numbers (self);

  g_settings_bind (settings, "columns", self->columns, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "rows", self->rows, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "step-ms", self->step_ms, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "step-by-step", self->step_by_step, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "smooth-motion", self->smooth_motion, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  snake_choice_row_bind (self->start_length, settings, "start-length",
                         g_variant_new_parsed ("[3, 4, 5]"));
  snake_choice_row_bind (self->cell_size, settings, "cell-size",
                         g_variant_new_parsed ("['fit', 'small', 'big']"));

  g_action_map_add_action (G_ACTION_MAP (actions), theme);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  g_signal_connect (self->themes, "map", G_CALLBACK (add_themes), settings);
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (self), snake_keys_page_new (settings));
  return GTK_WINDOW (self);
}
