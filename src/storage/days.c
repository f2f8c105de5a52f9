/* A year is a string with a letter for each day, which keeps ten years small and quick to read. */
#include "storage/days.h"

#include "storage/dictionary.h"
#include "storage/score-category.h"

#define ON_TIME_KEY "daily-medals"
#define LATE_KEY "late-medals"
#define MOST_DAYS 366

/* A day's grade is its letter's place here: not played, played, and then the medals. */
static const char letters[] = ".pbsg";

static int
get_grade (char letter)
{
  const char *found = letter != '\0' ? strchr (letters, letter) : NULL;

  return found != NULL ? (int) (found - letters) : 0;
}

static int
get_grade_at (const char *year, gsize index)
{
  return index < strlen (year) ? get_grade (year[index]) : 0;
}

/* Belongs to @years. */
static const char *
find_year (GVariant *years, const char *name)
{
  const char *year = "";

  g_variant_lookup (years, name, "&s", &year);
  return year;
}

typedef struct {
  char year[8];
  gsize index;
} Place;

static Place
locate (int day)
{
  GDate date = { 0 };
  Place place;

  g_date_set_julian (&date, CLAMP (day, 1, SNAKE_LAST_DAY));
  g_snprintf (place.year, sizeof place.year, "%d", g_date_get_year (&date));
  place.index = g_date_get_day_of_year (&date) - 1;
  return place;
}

static int
load_grade (SnakeStore *store, const char *key, int day)
{
  g_autoptr (GVariant) years = snake_store_get (store, key);
  Place place = locate (day);

  return get_grade_at (find_year (years, place.year), place.index);
}

static void
save_grade (SnakeStore *store, const char *key, int day, int grade)
{
  g_autoptr (GVariant) years = snake_store_get (store, key);
  Place place = locate (day);
  g_autoptr (GString) year = g_string_new (NULL);
  const char *old = find_year (years, place.year);
  gsize length = MIN (strlen (old), MOST_DAYS);

  /* Letter by letter, since a damaged year may have characters of several bytes. */
  for (gsize i = 0; i < MAX (length, place.index + 1); i++)
    g_string_append_c (year, letters[i < length ? get_grade (old[i]) : 0]);
  year->str[place.index] = letters[grade];
  snake_dictionary_set (store, key, g_variant_new_string (place.year),
                        g_variant_new_string (year->str));
}

SnakeDayResult
snake_days_get_result (SnakeStore *store, int day)
{
  int on_time = load_grade (store, ON_TIME_KEY, day);
  int best = MAX (on_time, load_grade (store, LATE_KEY, day));

  return (SnakeDayResult){ best > 0, MAX (best - 1, 0), best > on_time };
}

/* The days of @grade in @years that are at least @lead grades ahead of the same day in @others. */
static int
count_leading (GVariant *years, GVariant *others, int grade, int lead)
{
  const char *name = NULL;
  const char *year = NULL;
  GVariantIter iter;
  int count = 0;

  g_variant_iter_init (&iter, years);
  while (g_variant_iter_next (&iter, "{&s&s}", &name, &year)) {
    const char *other = find_year (others, name);

    for (gsize i = 0; i < MOST_DAYS && year[i] != '\0'; i++)
      count += get_grade (year[i]) == grade && grade - get_grade_at (other, i) >= lead;
  }
  return count;
}

int
snake_days_count_medals (SnakeStore *store, SnakeMedal medal)
{
  g_autoptr (GVariant) on_time = snake_store_get (store, ON_TIME_KEY);
  g_autoptr (GVariant) late = snake_store_get (store, LATE_KEY);

  return count_leading (on_time, late, (int) medal + 1, 0) +
         count_leading (late, on_time, (int) medal + 1, 1);
}

void
snake_days_add_result (SnakeStore *store, int day, SnakeMedal medal, gboolean is_late)
{
  const char *key = is_late ? LATE_KEY : ON_TIME_KEY;

  if ((int) medal + 1 > load_grade (store, key, day))
    save_grade (store, key, day, (int) medal + 1);
}

static void
credit_table (SnakeStore *store, SnakeScoreStore *scores, const char *name)
{
  g_auto (SnakeCategory) category = { 0 };
  SnakeTargets targets;
  int best = 0;

  if (!snake_category_parse (&category, name) || category.day == 0 ||
      (category.aids & ~SNAKE_AID_STEP_BY_STEP) != 0)
    return;

  targets = snake_targets_for_day (category.day);
  best = snake_score_store_get_best (scores, name, 0);
  if (best > 0)
    snake_days_add_result (store, category.day, snake_targets_judge (&targets, best), FALSE);
}

static gboolean
has_days (SnakeStore *store, const char *key)
{
  g_autoptr (GVariant) years = snake_store_get (store, key);

  return g_variant_n_children (years) > 0;
}

void
snake_days_credit_scores (SnakeStore *store, SnakeScoreStore *scores)
{
  g_auto (GStrv) names = NULL;

  if (has_days (store, ON_TIME_KEY) || has_days (store, LATE_KEY))
    return;

  names = snake_score_store_list_categories (scores);
  for (char **name = names; *name != NULL; name++)
    if (g_str_has_prefix (*name, "mode=daily,"))
      credit_table (store, scores, *name);
}
