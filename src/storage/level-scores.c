#include "storage/level-scores.h"

#include "storage/score-category.h"

/* Whether @name would be the table of @record if its level were called as it says. */
static gboolean
differs_only_by_name (const char *name, const SnakeRecord *record)
{
  g_auto (SnakeCategory) category = { 0 };
  SnakeLevel level = *record->level;
  SnakeRecord renamed = { .rules = record->rules, .info = record->info, .level = &level };
  g_autofree char *renamed_name = NULL;

  if (!snake_category_parse (&category, name) || category.level_name == NULL)
    return FALSE;

  level.name = category.level_name;
  renamed_name = snake_category_name_record (&renamed);
  return g_str_equal (renamed_name, name);
}

char *
snake_find_level_table (SnakeScoreStore *scores,
                        const char *const *categories,
                        const SnakeRecord *record)
{
  g_autofree char *own = snake_category_name_record (record);
  const char *hash = strstr (own, ",level-hash=");
  const char *found = own;
  SnakeScore best = { 0 };

  for (const char *const *name = categories; hash != NULL && *name != NULL; name++) {
    g_autoptr (GArray) table = NULL;

    if (strncmp (*name, own, hash - own) != 0 || !differs_only_by_name (*name, record))
      continue;

    table = snake_score_store_get_table (scores, *name);
    if (table->len > 0 && (best.score == 0 || snake_score_compare (table->data, &best) < 0)) {
      best = g_array_index (table, SnakeScore, 0);
      found = *name;
    }
  }
  return g_strdup (found);
}
