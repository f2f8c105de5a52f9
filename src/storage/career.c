#include "storage/career.h"

#include "modes/worlds.h"
#include "storage/days.h"
#include "storage/progress.h"

static int
count_cleared (SnakeStore *store, int first_level, int n_levels)
{
  int count = 0;

  for (int number = first_level; number < first_level + n_levels; number++)
    count += snake_progress_has_cleared (store, number);
  return count;
}

static int
find_best_world (SnakeStore *store, int (*count) (SnakeStore *store, int first_level, int n_levels))
{
  int best = 0;

  for (int i = 0; i < SNAKE_N_WORLDS; i++) {
    int found =
        count (store, snake_world_get_first_level (&snake_worlds[i]), SNAKE_LEVELS_PER_WORLD);

    best = MAX (best, found);
  }
  return best;
}

static int
get_levels (SnakeStore *store)
{
  return count_cleared (store, 1, SNAKE_N_WORLDS * SNAKE_LEVELS_PER_WORLD);
}

static int
get_levels_of_a_world (SnakeStore *store)
{
  return find_best_world (store, count_cleared);
}

static int
get_stars_of_a_world (SnakeStore *store)
{
  return find_best_world (store, snake_progress_count_stars);
}

static int
get_gold_medals (SnakeStore *store)
{
  return snake_days_count_medals (store, SNAKE_MEDAL_GOLD);
}

/* The latest, even if it has ended since. */
static int
get_streak (SnakeStore *store)
{
  g_autoptr (GVariant) streak = snake_store_get (store, "daily-streak");
  int length = 0;

  g_variant_get (streak, "(ii)", NULL, &length);
  return length;
}

static const struct {
  int (*get) (SnakeStore *store);
  const char *keys[3];
} figures[] = {
  [SNAKE_CAREER_LEVELS] = { get_levels, { "cleared-levels" } },
  [SNAKE_CAREER_LEVELS_OF_A_WORLD] = { get_levels_of_a_world, { "cleared-levels" } },
  [SNAKE_CAREER_STARS_OF_A_WORLD] = { get_stars_of_a_world, { "cleared-levels", "level-stars" } },
  [SNAKE_CAREER_GOLD_MEDALS] = { get_gold_medals, { "daily-medals", "late-medals" } },
  [SNAKE_CAREER_STREAK] = { get_streak, { "daily-streak" } },
};

int
snake_career_get (SnakeStore *store, SnakeCareerFigure figure)
{
  g_return_val_if_fail (figure != SNAKE_CAREER_NONE, 0);

  return figures[figure].get (store);
}

gboolean
snake_career_depends_on (SnakeCareerFigure figure, const char *key)
{
  return g_strv_contains (figures[figure].keys, key);
}
