#define _GNU_SOURCE /* for memmem() */
#include "storage/recovery.h"

#include "storage/backend.h"
#include "storage/key-file.h"
#include "storage/safety-copy.h"

guint64
snake_recovery_get_revision (GSettings *settings)
{
  return g_settings_get_uint64 (settings, SNAKE_REVISION_KEY);
}

/* g_variant_equal() prints a value that came from a file, which is slow for a long list. */
static gboolean
are_equal (GVariant *one, GVariant *other)
{
  g_autoptr (GVariant) normal_one = g_variant_get_normal_form (one);
  g_autoptr (GVariant) normal_other = g_variant_get_normal_form (other);

  return g_variant_equal (normal_one, normal_other);
}

gboolean
snake_recovery_is_checked_late (const char *key)
{
  return snake_backend_is_table_key (key) || g_str_equal (key, SNAKE_TABLES_KEY);
}

/* The values in @copy that each launch checks. They come before those of the tables. */
static GHashTable *
get_main_values (GVariant *copy)
{
  GHashTable *values = snake_value_table_new ();
  GVariantIter iter;
  const char *key = NULL;
  GVariant *value = NULL;

  g_variant_iter_init (&iter, copy);
  while (g_variant_iter_next (&iter, "{&sv}", &key, &value)) {
    g_autoptr (GVariant) owned = value;

    if (snake_backend_is_table_key (key))
      break;
    if (!snake_recovery_is_checked_late (key))
      g_hash_table_insert (values, g_strdup (key), g_steal_pointer (&owned));
  }
  return values;
}

/* Settings with no revision were emptied, and what they have now is newer than the copy. Those with
 * an earlier one have missed a write. */
static gboolean
is_behind (GSettings *settings, GVariant *copy)
{
  guint64 revision = snake_recovery_get_revision (settings);

  return revision > 0 && revision < snake_values_get_revision (copy);
}

/* To lose a default is no loss. */
static gboolean
is_lost (GSettings *settings, const char *key, GVariant *copied, gboolean copy_is_newer)
{
  g_autoptr (GVariant) stored = NULL;

  if (g_str_equal (key, SNAKE_REVISION_KEY) || !snake_backend_accepts (settings, key, copied))
    return FALSE;
  stored = snake_backend_read (settings, key);
  if (stored != NULL && !copy_is_newer)
    return FALSE;
  if (stored == NULL)
    stored = snake_backend_get_default (settings, key);
  return !are_equal (stored, copied);
}

gboolean
snake_recovery_has_lost (GSettings *settings, GVariant *copy, const char *key)
{
  g_autoptr (GVariant) copied = NULL;

  /* Most often it is a table that was never played, and a look-up would unpack all that were. */
  if (g_variant_get_size (copy) > 0 &&
      memmem (g_variant_get_data (copy), g_variant_get_size (copy), key, strlen (key) + 1) != NULL)
    copied = g_variant_lookup_value (copy, key, NULL);
  return copied != NULL && is_lost (settings, key, copied, FALSE);
}

typedef enum {
  TABLES_NONE,
  TABLES_LOST,
  TABLES_KEPT,
} Tables;

/* The tables come last in a key file, so one that is cut short has lost them. */
static Tables
check_latest_table (GSettings *settings, GVariant *copy)
{
  g_autofree const char **names = NULL;
  g_autofree char *key = NULL;
  g_autoptr (GVariant) table = NULL;

  if (!g_variant_lookup (copy, SNAKE_TABLES_KEY, "^a&s", &names) || names[0] == NULL)
    return TABLES_NONE;
  key = snake_backend_get_table_key (names[0]);
  table = snake_backend_read (settings, key);
  return table != NULL ? TABLES_KEPT : TABLES_LOST;
}

static gboolean
has_lost_main_value (GSettings *settings, GVariant *copy)
{
  g_autoptr (GHashTable) values = get_main_values (copy);
  GHashTableIter iter;
  gpointer key = NULL;
  gpointer value = NULL;

  g_hash_table_iter_init (&iter, values);
  while (g_hash_table_iter_next (&iter, &key, &value))
    if (is_lost (settings, key, value, FALSE))
      return TRUE;
  return FALSE;
}

gboolean
snake_recovery_is_needed (GSettings *settings, GVariant *copy)
{
  g_autoptr (GBytes) damage = NULL;

  if (is_behind (settings, copy))
    return TRUE;
  if (!has_lost_main_value (settings, copy))
    return FALSE;

  /* `gsettings reset` takes one key away, and leaves the revision, the tables and a sound file. */
  damage = snake_key_file_find_damage (settings);
  return snake_recovery_get_revision (settings) == 0 ||
         check_latest_table (settings, copy) == TABLES_LOST || damage != NULL;
}

/* Each finished game writes these three. The loss of only one must not pass for a reset of all. */
static gboolean
has_lost_main_schema (GSettings *settings, GVariant *copy)
{
  return snake_recovery_get_revision (settings) == 0 &&
         snake_recovery_has_lost (settings, copy, SNAKE_TABLES_KEY) &&
         snake_recovery_has_lost (settings, copy, "totals");
}

GVariant *
snake_recovery_find_reset (GSettings *settings, GVariant *copy)
{
  g_autoptr (GHashTable) defaults = snake_value_table_new ();
  g_autoptr (GBytes) damage = NULL;
  GVariantIter iter;
  const char *key = NULL;
  GVariant *value = NULL;

  /* No accident takes the main schema away whole, and spares the tables. */
  if (!has_lost_main_schema (settings, copy) || check_latest_table (settings, copy) != TABLES_KEPT)
    return NULL;
  damage = snake_key_file_find_damage (settings);
  if (damage != NULL)
    return NULL;

  g_variant_iter_init (&iter, copy);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    if (snake_backend_is_table_key (key) || is_lost (settings, key, value, FALSE))
      g_hash_table_insert (defaults, g_strdup (key), snake_backend_get_default (settings, key));
  return snake_value_table_pack (defaults);
}

GVariant *
snake_recovery_find_lost (GSettings *settings, GVariant *copy)
{
  g_autoptr (GHashTable) lost = snake_value_table_new ();
  gboolean copy_is_newer = is_behind (settings, copy);
  GVariantIter iter;
  const char *key = NULL;
  GVariant *value = NULL;

  g_variant_iter_init (&iter, copy);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    if (is_lost (settings, key, value, copy_is_newer))
      g_hash_table_insert (lost, g_strdup (key), g_variant_ref (value));
  return snake_value_table_pack (lost);
}

static void
add_main_values (GHashTable *uncopied, GSettings *settings, GVariant *copy)
{
  g_autoptr (GHashTable) values = get_main_values (copy);
  g_auto (GStrv) keys = snake_backend_list_keys (settings);

  for (char **key = keys; *key != NULL; key++) {
    GVariant *copied = g_hash_table_lookup (values, *key);
    g_autoptr (GVariant) stored =
        snake_recovery_is_checked_late (*key) ? NULL : snake_backend_read (settings, *key);

    /* A key that was reset on purpose must not come back later. */
    if (stored == NULL && copied != NULL)
      stored = snake_backend_get_default (settings, *key);
    if (stored != NULL && (copied == NULL || !are_equal (stored, copied)))
      g_hash_table_insert (uncopied, g_strdup (*key), g_steal_pointer (&stored));
  }
}

/* A table that is no longer listed has been cleared, so the copy's own list counts too. */
static void
add_tables (GHashTable *uncopied, GSettings *settings, GVariant *names)
{
  for (gsize i = 0; names != NULL && i < g_variant_n_children (names); i++) {
    g_autoptr (GVariant) name = g_variant_get_child_value (names, i);
    g_autofree char *key = snake_backend_get_table_key (g_variant_get_string (name, NULL));
    GVariant *table = NULL;

    if (!g_hash_table_contains (uncopied, key))
      table = snake_backend_read (settings, key);
    if (table != NULL)
      g_hash_table_insert (uncopied, g_steal_pointer (&key), table);
  }
}

GVariant *
snake_recovery_find_uncopied (GSettings *settings, GVariant *copy)
{
  g_autoptr (GHashTable) uncopied = snake_value_table_new ();
  guint64 revision = snake_recovery_get_revision (settings);

  add_main_values (uncopied, settings, copy);
  if (revision != snake_values_get_revision (copy)) {
    g_autoptr (GVariant) names = snake_backend_read (settings, SNAKE_TABLES_KEY);
    g_autoptr (GVariant) copied_names =
        g_variant_lookup_value (copy, SNAKE_TABLES_KEY, G_VARIANT_TYPE_STRING_ARRAY);

    add_tables (uncopied, settings, names);
    add_tables (uncopied, settings, copied_names);
    if (names != NULL)
      g_hash_table_insert (uncopied, g_strdup (SNAKE_TABLES_KEY), g_steal_pointer (&names));
  }
  if (g_hash_table_size (uncopied) == 0)
    return NULL;

  g_hash_table_insert (uncopied, g_strdup (SNAKE_REVISION_KEY),
                       g_variant_ref_sink (g_variant_new_uint64 (revision)));
  return snake_value_table_pack (uncopied);
}
