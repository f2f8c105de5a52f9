#include "storage/achievement-progress.h"

#include "storage/dictionary.h"

#define KEY "achievements"
#define LATEST_DATE G_GINT64_CONSTANT (253402128000) /* 30 December 9999 */

typedef struct {
  int value;
  gint64 date; /* 0 until it is earned */
} Entry;

static Entry
load (SnakeStore *store, const SnakeAchievement *achievement)
{
  g_autoptr (GVariant) entries = snake_store_get (store, KEY);
  Entry entry = { 0 };

  g_variant_lookup (entries, achievement->id, "(ix)", &entry.value, &entry.date);
  entry.value = MAX (entry.value, 0);
  return entry;
}

SnakeAchievementProgress
snake_achievement_get_progress (SnakeStore *store, const SnakeAchievement *achievement)
{
  Entry entry = load (store, achievement);

  if (entry.date != 0)
    return (SnakeAchievementProgress){ achievement->goal, TRUE,
                                       CLAMP (entry.date, 1, LATEST_DATE) };
  return (SnakeAchievementProgress){ MIN (snake_achievement_count (achievement, entry.value),
                                          achievement->goal - 1) };
}

int
snake_achievements_count_earned (SnakeStore *store)
{
  int n_earned = 0;

  for (int i = 0; i < SNAKE_N_ACHIEVEMENTS; i++)
    n_earned += load (store, &snake_achievements[i]).date != 0;
  return n_earned;
}

gboolean
snake_achievement_advance (SnakeStore *store,
                           const SnakeAchievement *achievement,
                           int value,
                           gint64 date)
{
  Entry old = load (store, achievement);
  Entry entry = { snake_achievement_merge (achievement, old.value, value) };

  if (old.date != 0)
    return FALSE;
  if (snake_achievement_count (achievement, achievement->is_set ? entry.value : value) >=
      achievement->goal)
    entry.date = MAX (date, 1);
  if (entry.value != old.value || entry.date != 0)
    snake_dictionary_set (store, KEY, g_variant_new_string (achievement->id),
                          g_variant_new ("(ix)", entry.value, entry.date));
  return entry.date != 0;
}
