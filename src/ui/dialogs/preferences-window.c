#include "ui/dialogs/preferences-window.h"

#include "ui/dialogs/keys-page.h"
#include "ui/dialogs/look-page.h"
#include "ui/dialogs/preset-row.h"

struct _SnakePreferencesWindow {
  AdwPreferencesWindow parent_instance;

  SnakePresetRow *difficulty;
  SnakePresetRow *grid_size;
  GtkWidget *columns_row;
  GtkAdjustment *columns;
  GtkAdjustment *rows;
  SnakePresetRow *speed;
  GtkWidget *step_row;
  GtkAdjustment *step_ms;
  AdwComboRow *start_length;
  GtkSwitch *step_by_step;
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

static gboolean
to_position (GBinding *binding, const GValue *length, GValue *position, gpointer data)
{
  g_value_set_uint (position, g_value_get_int (length) - SNAKE_MIN_START_LENGTH);
  return TRUE;
}

static gboolean
to_length (GBinding *binding, const GValue *position, GValue *length, gpointer data)
{
  g_value_set_int (length, (int) g_value_get_uint (position) + SNAKE_MIN_START_LENGTH);
  return TRUE;
}

static void
snake_preferences_window_class_init (SnakePreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SNAKE_TYPE_PRESET_ROW);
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
  gtk_widget_class_bind_template_child (widget_class, SnakePreferencesWindow, sound);
}

static void
snake_preferences_window_init (SnakePreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
snake_preferences_window_new (SnakeSettings *settings)
{
  SnakePreferencesWindow *self = g_object_new (SNAKE_TYPE_PREFERENCES_WINDOW, NULL);
  SnakePresetRow *preset_rows[] = { self->difficulty, self->grid_size, self->speed };
  const SnakePreset *presets[] = { snake_difficulties, snake_grid_sizes, snake_speeds };

  for (gsize i = 0; i < G_N_ELEMENTS (presets); i++) {
    snake_preset_row_bind (preset_rows[i], settings, presets[i]);
    g_signal_connect_swapped (preset_rows[i], "notify::selected", G_CALLBACK (reveal_numbers),
                              self);
  }
  reveal_numbers (self);

  g_object_bind_property (settings, "columns", self->columns, "value", SNAKE_BIND_BOTH_WAYS);
  g_object_bind_property (settings, "rows", self->rows, "value", SNAKE_BIND_BOTH_WAYS);
  g_object_bind_property (settings, "step-ms", self->step_ms, "value", SNAKE_BIND_BOTH_WAYS);
  g_object_bind_property (settings, "step-by-step", self->step_by_step, "active",
                          SNAKE_BIND_BOTH_WAYS);
  g_object_bind_property (settings, "sound", self->sound, "active", SNAKE_BIND_BOTH_WAYS);
  g_object_bind_property_full (settings, "start-length", self->start_length, "selected",
                               SNAKE_BIND_BOTH_WAYS, to_position, to_length, NULL, NULL);

  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (self), snake_look_page_new (settings));
  adw_preferences_window_add (ADW_PREFERENCES_WINDOW (self), snake_keys_page_new (settings));
  return GTK_WINDOW (self);
}
