#include "ui/dialogs/preset-row.h"

#include "storage/settings.h"

static void
apply_preset (AdwComboRow *row, GParamSpec *pspec, GSettings *settings)
{
  const SnakePreset *presets = g_object_get_data (G_OBJECT (row), "snake-presets");
  const SnakePreset *preset = &presets[adw_combo_row_get_selected (row)];
  /* All at once, or the other rows would see a mixture of two presets on the way. */
  g_autoptr (GSettings) batch = snake_settings_new_batch (settings);

  if (preset->columns != 0) {
    g_settings_set_int (batch, "columns", preset->columns);
    g_settings_set_int (batch, "rows", preset->rows);
  }
  if (preset->step_ms != 0)
    g_settings_set_int (batch, "step-ms", preset->step_ms);
  g_settings_apply (batch);
}

static void
select_preset (AdwComboRow *row, const char *key, GSettings *settings)
{
  const SnakePreset *presets = g_object_get_data (G_OBJECT (row), "snake-presets");
  SnakeRules rules = { g_settings_get_int (settings, "columns"),
                       g_settings_get_int (settings, "rows"),
                       g_settings_get_int (settings, "step-ms") };

  g_signal_handlers_block_by_func (row, apply_preset, settings);
  adw_combo_row_set_selected (row, snake_preset_find (presets, &rules) - presets);
  g_signal_handlers_unblock_by_func (row, apply_preset, settings);
}

void
snake_preset_row_bind (AdwComboRow *row, GSettings *settings, const SnakePreset *presets)
{
  static const char *const changes[] = { "changed::columns", "changed::rows", "changed::step-ms" };
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  const SnakePreset *preset = presets;

  do
    gtk_string_list_take (labels, snake_preset_get_label (preset));
  while (!snake_preset_is_custom (preset++));

  g_object_set_data (G_OBJECT (row), "snake-presets", (gpointer) presets);
  adw_combo_row_set_model (row, G_LIST_MODEL (labels));
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (apply_preset), settings,
                           G_CONNECT_DEFAULT);
  for (gsize i = 0; i < G_N_ELEMENTS (changes); i++)
    g_signal_connect_object (settings, changes[i], G_CALLBACK (select_preset), row,
                             G_CONNECT_SWAPPED);
  select_preset (row, NULL, settings);
}

gboolean
snake_preset_row_is_custom (AdwComboRow *row)
{
  return adw_combo_row_get_selected (row) + 1 ==
         g_list_model_get_n_items (adw_combo_row_get_model (row));
}
