#include "storage/dictionary.h"

void
snake_dictionary_set (SnakeStore *store, const char *key, GVariant *name, GVariant *value)
{
  g_autoptr (GVariant) own_name = g_variant_ref_sink (name);
  g_autoptr (GVariant) old = snake_store_get (store, key);
  GVariantBuilder entries;

  g_variant_builder_init (&entries, g_variant_get_type (old));
  for (gsize i = 0; i < g_variant_n_children (old); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (old, i);
    g_autoptr (GVariant) other_name = g_variant_get_child_value (entry, 0);

    if (g_variant_compare (other_name, own_name) != 0)
      g_variant_builder_add_value (&entries, entry);
  }
  if (value != NULL)
    g_variant_builder_add_value (&entries, g_variant_new_dict_entry (own_name, value));
  snake_store_set (store, key, g_variant_builder_end (&entries));
}
