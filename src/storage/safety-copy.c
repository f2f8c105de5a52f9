#include "storage/safety-copy.h"

#include "storage/file-io.h"

/* GVariant's own form needs no parsing, so a launch does not pay for the scores in it. It takes any
 * bytes for some value, though; the heading tells a file that is cut short or is something else. */
#define HEADING "Snake safety file 1"
#define FILE_TYPE "(sa{sv}s)"

static GFile *
get_file (SnakeSafetyFile which)
{
  return snake_get_data_file (which == SNAKE_JOURNAL ? "settings-journal" : "settings-copy");
}

GVariant *
snake_safety_file_load (SnakeSafetyFile which)
{
  g_autoptr (GFile) file = get_file (which);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);

  if (bytes != NULL) {
    g_autoptr (GVariant) whole =
        g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (FILE_TYPE), bytes, FALSE));
    g_autoptr (GVariant) values = NULL;
    const char *first = NULL;
    const char *last = NULL;

    g_variant_get (whole, "(&s@a{sv}&s)", &first, &values, &last);
    if (g_str_equal (first, HEADING) && g_str_equal (last, HEADING))
      return g_steal_pointer (&values);
  }
  return g_variant_ref_sink (g_variant_new ("a{sv}", NULL));
}

gboolean
snake_safety_file_save (SnakeSafetyFile which, GVariant *values, GError **error)
{
  g_autoptr (GFile) file = get_file (which);
  g_autoptr (GVariant) whole =
      g_variant_ref_sink (g_variant_new ("(s@a{sv}s)", HEADING, values, HEADING));
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (whole);

  snake_make_parent_folder (file);
  return snake_save_bytes (file, bytes, error);
}

GVariant *
snake_safety_copy_update (GVariant *values, gboolean is_complete, GError **error)
{
  g_autoptr (GVariant) old = snake_safety_file_load (SNAKE_SAFETY_COPY);
  g_autoptr (GVariant) journal = snake_safety_file_load (SNAKE_JOURNAL);
  g_autoptr (GFile) journal_file = get_file (SNAKE_JOURNAL);
  g_autoptr (GHashTable) table = snake_value_table_new ();
  g_autoptr (GVariant) copy = NULL;
  guint64 old_revision = snake_values_get_revision (old);

  snake_value_table_add (table, old);
  snake_value_table_add (table, values);
  if (!is_complete && snake_values_get_revision (values) != old_revision + 1)
    g_hash_table_insert (table, g_strdup (SNAKE_REVISION_KEY),
                         g_variant_ref_sink (g_variant_new_uint64 (old_revision)));

  copy = snake_value_table_pack (table);
  if (!snake_safety_file_save (SNAKE_SAFETY_COPY, copy, error))
    return NULL;
  if (snake_values_get_revision (journal) <= snake_values_get_revision (values))
    g_file_delete (journal_file, NULL, NULL);
  return g_steal_pointer (&copy);
}

guint64
snake_values_get_revision (GVariant *values)
{
  guint64 revision = 0;

  g_variant_lookup (values, SNAKE_REVISION_KEY, "t", &revision);
  return revision;
}

GHashTable *
snake_value_table_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
}

void
snake_value_table_add (GHashTable *table, GVariant *values)
{
  GVariantIter iter;
  char *key = NULL;
  GVariant *value = NULL;

  g_variant_iter_init (&iter, values);
  while (g_variant_iter_next (&iter, "{sv}", &key, &value))
    g_hash_table_insert (table, key, value);
}

/* A look-up goes through the keys in order, so the few that each launch wants come first. */
static int
compare_keys (gconstpointer a, gconstpointer b)
{
  return (strchr (a, '/') != NULL) - (strchr (b, '/') != NULL);
}

GVariant *
snake_value_table_pack (GHashTable *table)
{
  g_autoptr (GList) keys = g_list_sort (g_hash_table_get_keys (table), compare_keys);
  GVariantBuilder builder;

  g_variant_builder_init (&builder, G_VARIANT_TYPE_VARDICT);
  for (GList *key = keys; key != NULL; key = key->next)
    g_variant_builder_add (&builder, "{sv}", key->data, g_hash_table_lookup (table, key->data));
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}
