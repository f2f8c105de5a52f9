#include "storage/mode-entry.h"

void
snake_mode_entry_set (SnakeStore *store, const char *key, const SnakeMode *mode, GVariant *value)
{
  g_autoptr (GVariant) old = snake_store_get (store, key);
  GVariantBuilder entries;

  g_variant_builder_init (&entries, g_variant_get_type (old));
  for (gsize i = 0; i < g_variant_n_children (old); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (old, i);
    g_autoptr (GVariant) id = g_variant_get_child_value (entry, 0);

    if (!g_str_equal (g_variant_get_string (id, NULL), mode->id))
      g_variant_builder_add_value (&entries, entry);
  }
  if (value != NULL)
    g_variant_builder_add (&entries, "{s@*}", mode->id, value);
  snake_store_set (store, key, g_variant_builder_end (&entries));
}
