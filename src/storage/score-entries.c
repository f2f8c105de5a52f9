/* The key file backend parses the whole value at every read, which takes 10 ms with full tables.
 * So the entries are decoded once, and kept with the settings object. */
#include "storage/score-entries.h"

#include "storage/score-category.h"

#define KEY "scores"
#define CACHE_KEY "snake-score-entries"
#define LAST_DATE G_GINT64_CONSTANT (253402000000) /* near the end of GDateTime's range */

typedef struct {
  GArray *entries; /* NULL when out of date */
  gboolean is_writing;
} Cache;

/* Takes @stored. */
static SnakeScoreEntry
decode (GVariant *stored)
{
  g_autoptr (GVariant) setup =
      g_variant_lookup_value (stored, "setup", G_VARIANT_TYPE (SNAKE_SETUP_FORMAT));
  SnakeScoreEntry entry = { stored };
  SnakeScore *score = &entry.score;
  SnakeSetup unpacked;

  /* A value of the wrong type is not found, and so stays out of range. */
  *score = (SnakeScore){ .time_ms = -1, .date = -1 };
  g_variant_lookup (stored, "id", "t", &score->id);
  g_variant_lookup (stored, "score", "i", &score->score);
  g_variant_lookup (stored, "length", "i", &score->length);
  g_variant_lookup (stored, "time-ms", "x", &score->time_ms);
  g_variant_lookup (stored, "date", "x", &score->date);

  if (setup != NULL && snake_setup_unpack (setup, &unpacked) && score->id > 0 && score->score > 0 &&
      score->length > 0 && score->time_ms >= 0 && score->date >= 0 && score->date <= LAST_DATE)
    entry.setup = g_variant_get_normal_form (setup);
  return entry;
}

static void
clear_entry (gpointer data)
{
  SnakeScoreEntry *entry = data;

  g_variant_unref (entry->stored);
  g_clear_pointer (&entry->setup, g_variant_unref);
}

static void
forget (Cache *cache)
{
  g_clear_pointer (&cache->entries, g_array_unref);
}

/* This comes before anyone hears of the change through ::changed. */
static gboolean
on_change_event (Cache *cache, const GQuark *keys, int n_keys)
{
  gboolean is_affected = keys == NULL;

  for (int i = 0; keys != NULL && i < n_keys; i++)
    is_affected |= keys[i] == g_quark_from_static_string (KEY);
  if (is_affected && !cache->is_writing)
    forget (cache);
  return FALSE;
}

static void
free_cache (gpointer cache)
{
  forget (cache);
  g_free (cache);
}

static Cache *
get_cache (GSettings *settings)
{
  Cache *cache = g_object_get_data (G_OBJECT (settings), CACHE_KEY);

  if (cache == NULL) {
    cache = g_new0 (Cache, 1);
    g_object_set_data_full (G_OBJECT (settings), CACHE_KEY, cache, free_cache);
    g_signal_connect_swapped (settings, "change-event", G_CALLBACK (on_change_event), cache);
  }
  return cache;
}

GArray *
snake_score_entries_get (GSettings *settings)
{
  Cache *cache = get_cache (settings);
  g_autoptr (GVariant) stored = NULL;

  if (cache->entries != NULL)
    return cache->entries;

  stored = g_settings_get_value (settings, KEY);
  cache->entries = g_array_new (FALSE, FALSE, sizeof (SnakeScoreEntry));
  g_array_set_clear_func (cache->entries, clear_entry);
  for (gsize i = 0; i < g_variant_n_children (stored); i++) {
    SnakeScoreEntry entry = decode (g_variant_get_child_value (stored, i));

    g_array_append_val (cache->entries, entry);
  }
  return cache->entries;
}

static gboolean
write_entries (GSettings *settings, Cache *cache)
{
  GVariantBuilder builder;
  gboolean written = FALSE;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("aa{sv}"));
  for (guint i = 0; i < cache->entries->len; i++)
    g_variant_builder_add_value (&builder,
                                 g_array_index (cache->entries, SnakeScoreEntry, i).stored);

  cache->is_writing = TRUE;
  written = g_settings_set_value (settings, KEY, g_variant_builder_end (&builder));
  cache->is_writing = FALSE;
  if (!written)
    forget (cache);
  return written;
}

gboolean
snake_score_entries_update (GSettings *settings,
                            GEqualFunc is_dropped,
                            gconstpointer data,
                            GVariant *setup,
                            const SnakeScore *score)
{
  GArray *entries = snake_score_entries_get (settings);
  guint length_before = entries->len;

  for (guint i = length_before; i > 0; i--)
    if (is_dropped (&g_array_index (entries, SnakeScoreEntry, i - 1), data))
      g_array_remove_index (entries, i - 1);

  if (score != NULL) {
    SnakeScoreEntry entry = decode (g_variant_ref_sink (g_variant_new_parsed (
        "{'setup': <%*>, 'id': <%t>, 'score': <%i>, 'length': <%i>, 'time-ms': <%x>, 'date': <%x>}",
        setup, score->id, score->score, score->length, score->time_ms, score->date)));

    g_array_append_val (entries, entry);
  } else if (entries->len == length_before) {
    return TRUE;
  }
  return write_entries (settings, get_cache (settings));
}
