#include "ui/dialogs/preset-row.h"

struct _SnakePresetRow {
  AdwComboRow parent_instance;

  SnakeSettings *settings;
  const SnakePreset *presets;
};

G_DEFINE_FINAL_TYPE (SnakePresetRow, snake_preset_row, ADW_TYPE_COMBO_ROW)

static const SnakePreset *
get_selected (SnakePresetRow *self)
{
  return &self->presets[adw_combo_row_get_selected (ADW_COMBO_ROW (self))];
}

static void
apply_selected (SnakePresetRow *self)
{
  snake_settings_apply_preset (self->settings, get_selected (self));
}

static void
select_current (SnakePresetRow *self)
{
  SnakeRules rules = snake_settings_get_rules (self->settings);

  g_signal_handlers_block_by_func (self, apply_selected, NULL);
  adw_combo_row_set_selected (ADW_COMBO_ROW (self),
                              snake_preset_find (self->presets, &rules) - self->presets);
  g_signal_handlers_unblock_by_func (self, apply_selected, NULL);
}

void
snake_preset_row_bind (SnakePresetRow *self, SnakeSettings *settings, const SnakePreset *presets)
{
  static const char *const changes[] = { "notify::columns", "notify::rows", "notify::step-ms" };
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  const SnakePreset *preset = presets;

  do
    gtk_string_list_take (labels, snake_preset_get_label (preset));
  while (!snake_preset_is_custom (preset++));

  self->settings = g_object_ref (settings);
  self->presets = presets;
  adw_combo_row_set_model (ADW_COMBO_ROW (self), G_LIST_MODEL (labels));
  g_signal_connect (self, "notify::selected", G_CALLBACK (apply_selected), NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (settings, changes[i], G_CALLBACK (select_current), self,
                             G_CONNECT_SWAPPED);
  select_current (self);
}

gboolean
snake_preset_row_is_custom (SnakePresetRow *self)
{
  return snake_preset_is_custom (get_selected (self));
}

static void
snake_preset_row_dispose (GObject *object)
{
  SnakePresetRow *self = SNAKE_PRESET_ROW (object);

  g_signal_handlers_disconnect_by_func (self, apply_selected, NULL);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (snake_preset_row_parent_class)->dispose (object);
}

static void
snake_preset_row_class_init (SnakePresetRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = snake_preset_row_dispose;
}

static void
snake_preset_row_init (SnakePresetRow *self)
{
}
