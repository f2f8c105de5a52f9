#include "storage/migration.h"

#include "storage/best-tables.h"
#include "storage/progress.h"
#include "storage/recent-games.h"
#include "storage/score-category.h"
#include "storage/score-table.h"

#define OLD_KEY "scores"

/* Returns the name of the entry's category, or NULL if the entry cannot be read. */
static char *
read_entry (GVariant *entry, SnakeScore *score, int *start_length)
{
  SnakeCategory category = { 0 };
  SnakeRules *rules = &category.rules;
  g_autoptr (GVariant) setup =
      g_variant_lookup_value (entry, "setup", G_VARIANT_TYPE ("(siiiiiiiisu)"));
  const char *mode = NULL;

  /* A value of the wrong type is not found, and so stays out of range. */
  *score = (SnakeScore){ .time_ms = -1, .date = -1 };
  g_variant_lookup (entry, "id", "t", &score->id);
  g_variant_lookup (entry, "score", "i", &score->score);
  g_variant_lookup (entry, "length", "i", &score->length);
  g_variant_lookup (entry, "time-ms", "x", &score->time_ms);
  g_variant_lookup (entry, "date", "x", &score->date);
  if (setup == NULL || !snake_score_is_sound (score))
    return NULL;

  g_variant_get (setup, "(&siiiiiiii&su)", &mode, &rules->columns, &rules->rows, &rules->step_ms,
                 &rules->start_length, &rules->twists, &category.aids, &category.level_number,
                 &category.day, &category.level_name, &category.level_hash);
  *start_length = rules->start_length;
  return snake_category_get_name (&category, mode);
}

/* This reads every table, so it is done only for those that the game has not filled itself. */
static void
index_tables (SnakeStore *store)
{
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    g_auto (GStrv) names = snake_score_tables_list_mode (store, mode);

    if (names[0] != NULL) {
      snake_best_tables_seed (store, mode, (const char *const *) names);
      snake_recent_games_seed (store, mode, (const char *const *) names);
    }
  }
}

void
snake_migrate_scores (SnakeStore *store)
{
  g_autoptr (GVariant) entries = snake_store_get (store, OLD_KEY);
  g_autoptr (GVariant) latest = snake_store_get (store, "latest-game");
  g_autoptr (GPtrArray) unread = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  /* The latest is last there, and first in the list of tables. */
  for (gsize i = g_variant_n_children (entries); i > 0; i--) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (entries, i - 1);
    g_autoptr (GArray) table = NULL;
    SnakeScore score;
    int start_length = 0;
    char *name = read_entry (entry, &score, &start_length);

    if (name == NULL) {
      g_ptr_array_insert (unread, 0, g_steal_pointer (&entry));
      continue;
    }

    g_ptr_array_add (names, name);
    table = snake_score_table_load (store, name);
    snake_score_table_insert (table, &score);
    snake_score_table_save (store, name, table);
    /* An older save of this game may be waiting, if the last one could not be written. */
    if (score.id == g_variant_get_uint64 (latest))
      snake_progress_mark_counted (store, score.id, MAX (0, score.length - start_length),
                                   score.time_ms);
  }

  if (names->len > 0) {
    snake_score_tables_relist (store, (const char *const *) names->pdata, NULL);
    snake_store_set (
        store, OLD_KEY,
        g_variant_new_array (G_VARIANT_TYPE_VARDICT, (GVariant **) unread->pdata, unread->len));
  }
  if (names->len > 0 || snake_best_tables_is_empty (store))
    index_tables (store);
}

void
snake_salvage_scores (SnakeStore *store, const char *text)
{
  const char *limit = text + strlen (text);
  GVariantBuilder entries;

  g_variant_builder_init (&entries, G_VARIANT_TYPE ("aa{sv}"));
  while ((text = strchr (text, '{')) != NULL) {
    const char *end = NULL;
    g_autoptr (GVariant) entry = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, limit, &end, NULL);

    if (entry != NULL)
      g_variant_builder_add_value (&entries, entry);
    text = entry != NULL ? end : text + 1;
  }
  snake_store_set (store, OLD_KEY, g_variant_builder_end (&entries));
}
