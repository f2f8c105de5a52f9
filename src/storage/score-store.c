#include "storage/score-store.h"

typedef struct {
  GVariant *setup;
  guint64 ids[2];
} Selection;

static gboolean
is_in_table (gconstpointer data, gconstpointer setup)
{
  const SnakeScoreEntry *entry = data;

  return entry->setup != NULL && g_variant_equal (entry->setup, setup);
}

static gboolean
is_selected (gconstpointer data, gconstpointer selection_data)
{
  const SnakeScoreEntry *entry = data;
  const Selection *selection = selection_data;

  return (entry->score.id == selection->ids[0] || entry->score.id == selection->ids[1]) &&
         is_in_table (entry, selection->setup);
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
get_table_without (GSettings *settings, GVariant *setup, guint64 id)
{
  GArray *entries = snake_score_entries_get (settings);
  GArray *table = g_array_new (FALSE, FALSE, sizeof (SnakeScore));

  for (guint i = 0; i < entries->len; i++) {
    const SnakeScoreEntry *entry = &g_array_index (entries, SnakeScoreEntry, i);

    if (is_in_table (entry, setup) && entry->score.id != id)
      g_array_append_val (table, entry->score);
  }
  g_array_sort (table, compare_scores);
  return table;
}

GArray *
snake_scores_get_table (GSettings *settings, GVariant *setup)
{
  return get_table_without (settings, setup, 0);
}

GPtrArray *
snake_scores_list_setups (GSettings *settings)
{
  GArray *entries = snake_score_entries_get (settings);
  GPtrArray *setups = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (guint i = entries->len; i > 0; i--) {
    GVariant *setup = g_array_index (entries, SnakeScoreEntry, i - 1).setup;

    if (setup != NULL && !g_ptr_array_find_with_equal_func (setups, setup, g_variant_equal, NULL))
      g_ptr_array_add (setups, g_variant_ref (setup));
  }
  return setups;
}

int
snake_scores_get_best (GSettings *settings, GVariant *setup, guint64 except_id)
{
  g_autoptr (GArray) table = get_table_without (settings, setup, except_id);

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
  g_autoptr (GArray) others = get_table_without (settings, setup, score->id);
  guint64 dropped = 0;

  if (score->score <= 0) {
    dropped = score->id;
  } else if (dropped_id != NULL && others->len >= SNAKE_TABLE_SIZE) {
    const SnakeScore *last = &g_array_index (others, SnakeScore, others->len - 1);

    dropped = compare_scores (score, last) < 0 ? last->id : score->id;
  }
  if (dropped_id != NULL)
    *dropped_id = dropped;

  return snake_score_entries_update (settings, is_selected,
                                     &(Selection){ setup, { score->id, dropped } }, setup,
                                     dropped != score->id ? score : NULL);
}

gboolean
snake_scores_clear (GSettings *settings, GVariant *setup)
{
  return snake_score_entries_update (settings, is_in_table, setup, NULL, NULL);
}
