#include "ui/dialogs/choice-row.h"

static gboolean
to_position (GValue *position, GVariant *value, gpointer values)
{
  for (guint i = 0; i < g_variant_n_children (values); i++) {
    g_autoptr (GVariant) choice = g_variant_get_child_value (values, i);

    if (g_variant_equal (choice, value)) {
      g_value_set_uint (position, i);
      return TRUE;
    }
  }
  return FALSE;
}

static GVariant *
from_position (const GValue *position, const GVariantType *type, gpointer values)
{
  return g_variant_get_child_value (values, g_value_get_uint (position));
}

void
snake_choice_row_bind (AdwComboRow *row, GSettings *settings, const char *key, GVariant *values)
{
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                to_position, from_position, g_variant_ref_sink (values),
                                (GDestroyNotify) g_variant_unref);
}
