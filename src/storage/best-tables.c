#include "storage/best-tables.h"

#include "storage/dictionary.h"
#include "storage/score-category.h"

#define KEY "best-tables"

static gboolean
has_known_food (const char *name)
{
  g_auto (SnakeCategory) category = { 0 };

  snake_category_parse (&category, name);
  return (category.aids & SNAKE_AID_KNOWN_FOOD) != 0;
}

gboolean
snake_score_beats (const char *category,
                   const SnakeScore *score,
                   const char *other_category,
                   const SnakeScore *other)
{
  gboolean other_was_helped = has_known_food (other_category);

  if (has_known_food (category) != other_was_helped)
    return other_was_helped;
  return snake_score_compare (score, other) < 0;
}

static gboolean
load_best (SnakeStore *store, const char *category, SnakeScore *best)
{
  g_autoptr (GArray) table = snake_score_table_load (store, category);

  if (table->len > 0)
    *best = g_array_index (table, SnakeScore, 0);
  return table->len > 0;
}

static char *
get_name (SnakeStore *store, const SnakeMode *mode)
{
  g_autoptr (GVariant) names = snake_store_get (store, KEY);
  const char *name = NULL;

  if (!g_variant_lookup (names, mode->id, "&s", &name) || snake_score_table_get_mode (name) != mode)
    return NULL;
  return g_strdup (name);
}

char *
snake_best_tables_get (SnakeStore *store, const SnakeMode *mode, SnakeScore *best)
{
  g_autofree char *name = get_name (store, mode);

  return name != NULL && load_best (store, name, best) ? g_steal_pointer (&name) : NULL;
}

gboolean
snake_best_tables_is_empty (SnakeStore *store)
{
  g_autoptr (GVariant) names = snake_store_get (store, KEY);

  return g_variant_n_children (names) == 0;
}

void
snake_best_tables_seed (SnakeStore *store, const SnakeMode *mode, const char *const *categories)
{
  g_autofree char *old = get_name (store, mode);
  const char *leader = NULL;
  SnakeScore best = { 0 };

  for (const char *const *category = categories; *category != NULL; category++) {
    SnakeScore score;

    if (load_best (store, *category, &score) &&
        (leader == NULL || snake_score_beats (*category, &score, leader, &best))) {
      leader = *category;
      best = score;
    }
  }
  if (g_strcmp0 (leader, old) != 0)
    snake_dictionary_set (store, KEY, g_variant_new_string (mode->id),
                          leader != NULL ? g_variant_new_string (leader) : NULL);
}

void
snake_best_tables_update (SnakeStore *store, const char *category)
{
  const SnakeMode *mode = snake_score_table_get_mode (category);
  g_autofree char *leader = NULL;
  SnakeScore best;

  if (mode == NULL)
    return;

  leader = snake_best_tables_get (store, mode, &best);
  if (leader != NULL) {
    snake_best_tables_seed (store, mode, (const char *[]){ leader, category, NULL });
  } else {
    /* It is the mode's first game, or its best table has been cleared. */
    g_auto (GStrv) all = snake_score_tables_list_mode (store, mode);

    snake_best_tables_seed (store, mode, (const char *const *) all);
  }
}
