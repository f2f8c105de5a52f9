#include "ui/dialogs/choice-row.h"

/* @choices is what the schema allows: an array of nicks, or the two ends of a range. */
static gboolean
to_position (GValue *position, GVariant *value, gpointer choices)
{
  if (g_variant_is_of_type (value, G_VARIANT_TYPE_INT32)) {
    int minimum = 0;

    g_variant_get (choices, "(ii)", &minimum, NULL);
    g_value_set_uint (position, g_variant_get_int32 (value) - minimum);
    return TRUE;
  }

  for (guint i = 0; i < g_variant_n_children (choices); i++) {
    g_autoptr (GVariant) nick = g_variant_get_child_value (choices, i);

    if (g_variant_equal (nick, value))
      g_value_set_uint (position, i);
  }
  return TRUE;
}

static GVariant *
from_position (const GValue *position, const GVariantType *type, gpointer choices)
{
  int minimum = 0;

  if (!g_variant_type_equal (type, G_VARIANT_TYPE_INT32))
    return g_variant_get_child_value (choices, g_value_get_uint (position));

  g_variant_get (choices, "(ii)", &minimum, NULL);
  return g_variant_new_int32 (minimum + (int) g_value_get_uint (position));
}

void
snake_choice_row_bind (AdwComboRow *row, GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) schema_key = NULL;
  g_autoptr (GVariant) range = NULL;
  GVariant *choices = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  schema_key = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (schema_key);
  g_variant_get (range, "(&sv)", NULL, &choices);
  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                to_position, from_position, choices,
                                (GDestroyNotify) g_variant_unref);
}
