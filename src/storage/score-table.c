#include "storage/score-table.h"

#include "storage/backend.h"
#include "storage/score-category.h"

#define LAST_DATE G_GINT64_CONSTANT (253402000000) /* near the end of GDateTime's range */

gboolean
snake_score_is_sound (const SnakeScore *score)
{
  return score->id > 0 && score->score > 0 && score->length > 0 && score->time_ms >= 0 &&
         score->date >= 0 && score->date <= LAST_DATE;
}

GVariant *
snake_score_pack (const SnakeScore *score)
{
  return g_variant_new ("(tiixx)", score->id, score->score, score->length, score->time_ms,
                        score->date);
}

SnakeScore
snake_score_unpack (GVariant *value)
{
  SnakeScore score;

  g_variant_get (value, "(tiixx)", &score.id, &score.score, &score.length, &score.time_ms,
                 &score.date);
  score.date = CLAMP (score.date, 0, LAST_DATE);
  return score;
}

int
snake_score_compare (gconstpointer first, gconstpointer second)
{
  const SnakeScore *a = first;
  const SnakeScore *b = second;

  if (a->score != b->score)
    return a->score > b->score ? -1 : 1;
  if (a->time_ms != b->time_ms)
    return a->time_ms < b->time_ms ? -1 : 1;
  return (a->id > b->id) - (a->id < b->id);
}

GArray *
snake_score_table_load (SnakeStore *store, const char *category)
{
  g_autofree char *key = snake_backend_get_table_key (category);
  g_autoptr (GVariant) entries = snake_store_get (store, key);
  GArray *table = g_array_new (FALSE, FALSE, sizeof (SnakeScore));

  for (gsize i = 0; i < g_variant_n_children (entries); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i);
    SnakeScore score = snake_score_unpack (entry);

    g_array_append_val (table, score);
  }
  g_array_sort (table, snake_score_compare);
  return table;
}

void
snake_score_table_save (SnakeStore *store, const char *category, GArray *table)
{
  g_autofree char *key = snake_backend_get_table_key (category);
  GVariantBuilder entries;

  g_variant_builder_init (&entries, G_VARIANT_TYPE ("a(tiixx)"));
  for (guint i = 0; i < table->len; i++)
    g_variant_builder_add_value (&entries,
                                 snake_score_pack (&g_array_index (table, SnakeScore, i)));
  snake_store_set (store, key, g_variant_builder_end (&entries));
}

int
snake_score_table_get_best (GArray *table, guint64 except_id)
{
  for (guint i = 0; i < table->len; i++)
    if (g_array_index (table, SnakeScore, i).id != except_id)
      return g_array_index (table, SnakeScore, i).score;
  return 0;
}

gint64
snake_score_table_get_best_time (GArray *table, const SnakeRules *rules)
{
  const SnakeScore *best = (SnakeScore *) table->data;

  return table->len > 0 && rules->quota > 0 && best->length >= rules->start_length + rules->quota
             ? best->time_ms
             : 0;
}

int
snake_score_table_find (GArray *table, guint64 id)
{
  for (guint i = 0; i < table->len; i++)
    if (g_array_index (table, SnakeScore, i).id == id)
      return (int) i;
  return -1;
}

gboolean
snake_score_table_insert (GArray *table, const SnakeScore *score)
{
  int place = snake_score_table_find (table, score->id);

  if (score->score <= 0 ||
      (place >= 0 && score->score < g_array_index (table, SnakeScore, place).score))
    return FALSE;

  if (place >= 0)
    g_array_remove_index (table, place);
  g_array_append_vals (table, score, 1);
  g_array_sort (table, snake_score_compare);
  return TRUE;
}

GStrv
snake_score_tables_list (SnakeStore *store)
{
  g_autoptr (GVariant) names = snake_store_get (store, SNAKE_TABLES_KEY);

  return g_variant_dup_strv (names, NULL);
}

const SnakeMode *
snake_score_table_get_mode (const char *category)
{
  g_auto (SnakeCategory) parsed = { 0 };

  return snake_category_parse (&parsed, category) ? parsed.mode : NULL;
}

GStrv
snake_score_tables_list_mode (SnakeStore *store, const SnakeMode *mode)
{
  g_auto (GStrv) all = snake_score_tables_list (store);
  g_autofree char *prefix = snake_category_get_name (&(SnakeCategory){ 0 }, mode->id);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  /* The prefix spares parsing thousands of names. */
  for (char **name = all; *name != NULL; name++)
    if (g_str_has_prefix (*name, prefix) && snake_score_table_get_mode (*name) == mode)
      g_strv_builder_add (names, *name);
  return g_strv_builder_end (names);
}

void
snake_score_tables_relist (SnakeStore *store, const char *const *first, const char *removed)
{
  g_auto (GStrv) old = snake_score_tables_list (store);
  g_autoptr (GHashTable) skipped = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  const char *const *lists[] = { first, (const char *const *) old };

  if (removed != NULL)
    g_hash_table_add (skipped, (gpointer) removed);
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *name = lists[i]; name != NULL && *name != NULL; name++)
      if (g_hash_table_add (skipped, (gpointer) *name))
        g_ptr_array_add (names, (gpointer) *name);

  if (!g_strv_equal ((const char *const *) old, (const char *const *) names->pdata))
    snake_store_set (store, SNAKE_TABLES_KEY,
                     g_variant_new_strv ((const char *const *) names->pdata, names->len));
}
