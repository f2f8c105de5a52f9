#include "play/scores.h"

#define KEY "scores"
#define ENTRIES_TYPE G_VARIANT_TYPE ("aa{sv}")
#define LAST_DATE G_GINT64_CONSTANT (253402000000) /* near the end of GDateTime's range */

/* Returns the setup of a readable entry, or NULL. With @wanted, only that setup counts. */
static GVariant *
read_entry (GVariant *entry, GVariant *wanted, SnakeScore *score)
{
  g_autoptr (GVariant) setup =
      g_variant_lookup_value (entry, "setup", G_VARIANT_TYPE (SNAKE_SETUP_FORMAT));
  SnakeSetup unpacked;

  if (setup == NULL ||
      !(wanted != NULL ? g_variant_equal (setup, wanted) : snake_setup_unpack (setup, &unpacked)))
    return NULL;
  if (!g_variant_lookup (entry, "id", "t", &score->id) ||
      !g_variant_lookup (entry, "score", "i", &score->score) ||
      !g_variant_lookup (entry, "length", "i", &score->length) ||
      !g_variant_lookup (entry, "time-ms", "x", &score->time_ms) ||
      !g_variant_lookup (entry, "date", "x", &score->date))
    return NULL;
  if (score->score <= 0 || score->length <= 0 || score->time_ms < 0 || score->date < 0 ||
      score->date > LAST_DATE)
    return NULL;
  return g_steal_pointer (&setup);
}

static gboolean
is_in_table (GVariant *entry, GVariant *setup, SnakeScore *score)
{
  g_autoptr (GVariant) found = read_entry (entry, setup, score);

  return found != NULL;
}

static GVariant *
new_entry (GVariant *setup, const SnakeScore *score)
{
  return g_variant_new_parsed (
      "{'setup': <%*>, 'id': <%t>, 'score': <%i>, 'length': <%i>, 'time-ms': <%x>, 'date': <%x>}",
      setup, score->id, score->score, score->length, score->time_ms, score->date);
}

static int
compare_scores (gconstpointer first, gconstpointer second)
{
  const SnakeScore *a = first;
  const SnakeScore *b = second;

  if (a->score != b->score)
    return b->score - a->score;
  if (a->time_ms != b->time_ms)
    return a->time_ms < b->time_ms ? -1 : 1;
  return (a->id > b->id) - (a->id < b->id);
}

static GArray *
read_table (GVariant *entries, GVariant *setup, guint64 except_id)
{
  GArray *table = g_array_new (FALSE, FALSE, sizeof (SnakeScore));

  for (gsize i = 0; i < g_variant_n_children (entries); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
    SnakeScore score;

    if (is_in_table (entry, setup, &score) && score.id != except_id)
      g_array_append_val (table, score);
  }
  g_array_sort (table, compare_scores);
  return table;
}

GArray *
snake_scores_get_table (GSettings *settings, GVariant *setup)
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, KEY);

  return read_table (entries, setup, 0);
}

GPtrArray *
snake_scores_list_setups (GSettings *settings)
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, KEY);
  GPtrArray *setups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  /* New entries are appended. */
  for (gsize i = g_variant_n_children (entries); i > 0; i--) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i - 1);
    SnakeScore score;
    g_autoptr (GVariant) setup = read_entry (entry, NULL, &score);

    if (setup != NULL && !g_ptr_array_find_with_equal_func (setups, setup, g_variant_equal, NULL))
      g_ptr_array_add (setups, g_steal_pointer (&setup));
  }
  return setups;
}

int
snake_scores_get_best (GSettings *settings, GVariant *setup, guint64 except_id)
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, KEY);
  g_autoptr (GArray) table = read_table (entries, setup, except_id);

  return table->len > 0 ? g_array_index (table, SnakeScore, 0).score : 0;
}

int
snake_scores_get_rank (GSettings *settings, GVariant *setup, guint64 id)
{
  g_autoptr (GArray) table = snake_scores_get_table (settings, setup);

  for (guint i = 0; i < table->len; i++)
    if (g_array_index (table, SnakeScore, i).id == id)
      return (int) i + 1;
  return 0;
}

gboolean
snake_scores_enter (GSettings *settings,
                    GVariant *setup,
                    const SnakeScore *score,
                    guint64 *dropped_id)
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, KEY);
  g_autoptr (GArray) others = read_table (entries, setup, score->id);
  g_autoptr (GVariant) updated = NULL;
  GVariantBuilder builder;
  guint64 dropped = 0;

  if (score->score <= 0) {
    dropped = score->id;
  } else if (dropped_id != NULL && others->len >= SNAKE_TABLE_SIZE) {
    const SnakeScore *last = &g_array_index (others, SnakeScore, others->len - 1);

    dropped = compare_scores (score, last) < 0 ? last->id : score->id;
  }
  if (dropped_id != NULL)
    *dropped_id = dropped;

  g_variant_builder_init (&builder, ENTRIES_TYPE);
  for (gsize i = 0; i < g_variant_n_children (entries); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
    SnakeScore old;

    if (!is_in_table (entry, setup, &old) || (old.id != score->id && old.id != dropped))
      g_variant_builder_add_value (&builder, entry);
  }
  if (dropped != score->id)
    g_variant_builder_add_value (&builder, new_entry (setup, score));

  updated = g_variant_ref_sink (g_variant_builder_end (&builder));
  if (dropped == score->id && g_variant_n_children (updated) == g_variant_n_children (entries))
    return TRUE;
  return g_settings_set_value (settings, KEY, updated);
}

gboolean
snake_scores_clear (GSettings *settings, GVariant *setup)
{
  g_autoptr (GVariant) entries = g_settings_get_value (settings, KEY);
  GVariantBuilder kept;

  g_variant_builder_init (&kept, ENTRIES_TYPE);
  for (gsize i = 0; i < g_variant_n_children (entries); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
    SnakeScore score;

    if (!is_in_table (entry, setup, &score))
      g_variant_builder_add_value (&kept, entry);
  }
  return g_settings_set_value (settings, KEY, g_variant_builder_end (&kept));
}
