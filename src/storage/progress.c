#include "storage/progress.h"

#include "storage/dictionary.h"

#define TOTALS_KEY "totals"
#define COUNTED_KEY "counted-games"
#define CLEARED_KEY "cleared-levels"
#define STARS_KEY "level-stars"
#define KNOWN_STARS 0x7 /* a later version may store more bits */

/* Far more than are ever played while an older save of a finished game lies waiting. */
#define GAMES_REMEMBERED 50

SnakeTotals
snake_progress_get_totals (SnakeStore *store)
{
  g_autoptr (GVariant) value = snake_store_get (store, TOTALS_KEY);
  SnakeTotals totals;

  g_variant_get (value, "(uuut)", &totals.games, &totals.eaten, &totals.longest, &totals.time_ms);
  return totals;
}

static gboolean
find_counted (SnakeStore *store, guint64 wanted, int *eaten, gint64 *time_ms)
{
  g_autoptr (GVariant) games = snake_store_get (store, COUNTED_KEY);
  GVariantIter iter;
  guint64 id = 0;

  g_variant_iter_init (&iter, games);
  while (g_variant_iter_next (&iter, "(tix)", &id, eaten, time_ms))
    if (id == wanted)
      return TRUE;

  *eaten = 0;
  *time_ms = 0;
  return FALSE;
}

/* The latest comes first, and so hides any earlier note on the same game. */
void
snake_progress_mark_counted (SnakeStore *store, guint64 id, int eaten, gint64 time_ms)
{
  g_autoptr (GVariant) old = snake_store_get (store, COUNTED_KEY);
  GVariantBuilder games;

  g_variant_builder_init (&games, G_VARIANT_TYPE ("a(tix)"));
  g_variant_builder_add (&games, "(tix)", id, eaten, time_ms);
  for (gsize i = 0; i < MIN (g_variant_n_children (old), GAMES_REMEMBERED - 1); i++) {
    g_autoptr (GVariant) game = g_variant_get_child_value (old, i);

    g_variant_builder_add_value (&games, game);
  }
  snake_store_set (store, COUNTED_KEY, g_variant_builder_end (&games));
}

void
snake_progress_count_game (SnakeStore *store, const SnakeScore *score, int eaten)
{
  SnakeTotals totals = snake_progress_get_totals (store);
  int eaten_before = 0;
  gint64 time_before = 0;
  gboolean is_new = !find_counted (store, score->id, &eaten_before, &time_before);
  int most_eaten = MAX (eaten, eaten_before);
  gint64 most_time = MAX (score->time_ms, time_before);

  snake_store_set (store, TOTALS_KEY,
                   g_variant_new ("(uuut)", totals.games + is_new,
                                  totals.eaten + most_eaten - eaten_before,
                                  MAX (totals.longest, (guint32) score->length),
                                  totals.time_ms + most_time - time_before));
  snake_progress_mark_counted (store, score->id, most_eaten, most_time);
}

static guint64
get_cleared (SnakeStore *store)
{
  g_autoptr (GVariant) levels = snake_store_get (store, CLEARED_KEY);

  return g_variant_get_uint64 (levels);
}

static guint64
get_level_bit (int level_number)
{
  return level_number < 64 ? G_GUINT64_CONSTANT (1) << level_number : 0;
}

gboolean
snake_progress_has_cleared (SnakeStore *store, int level_number)
{
  return (get_cleared (store) & get_level_bit (level_number)) != 0;
}

void
snake_progress_set_cleared (SnakeStore *store, int level_number)
{
  snake_store_set (store, CLEARED_KEY,
                   g_variant_new_uint64 (get_cleared (store) | get_level_bit (level_number)));
}

static guint
find_stars (GVariant *levels, guint64 cleared, int wanted)
{
  guint found = (cleared & get_level_bit (wanted)) != 0;
  GVariantIter iter;
  int level_number = 0;
  guint8 stars = 0;

  g_variant_iter_init (&iter, levels);
  while (g_variant_iter_next (&iter, "{iy}", &level_number, &stars))
    if (level_number == wanted)
      found |= stars;
  return found;
}

guint
snake_progress_get_stars (SnakeStore *store, int level_number)
{
  g_autoptr (GVariant) levels = snake_store_get (store, STARS_KEY);

  return find_stars (levels, get_cleared (store), level_number) & KNOWN_STARS;
}

void
snake_progress_add_stars (SnakeStore *store, int level_number, guint stars)
{
  g_autoptr (GVariant) old = snake_store_get (store, STARS_KEY);
  guint had = find_stars (old, 0, level_number);

  if ((stars & ~had) != 0)
    snake_dictionary_set (store, STARS_KEY, g_variant_new_int32 (level_number),
                          g_variant_new_byte (had | stars));
}

int
snake_progress_count_stars (SnakeStore *store, int first_level, int n_levels)
{
  g_autoptr (GVariant) levels = snake_store_get (store, STARS_KEY);
  guint64 cleared = get_cleared (store);
  int count = 0;

  for (int number = first_level; number < first_level + n_levels; number++)
    for (guint stars = find_stars (levels, cleared, number) & KNOWN_STARS; stars != 0; stars >>= 1)
      count += (int) (stars & 1);
  return count;
}
