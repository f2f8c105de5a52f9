#include "storage/days.h"

#include "modes/daily.h"
#include "storage/score-category.h"
#include "support.h"

#define NEW_YEAR 739982 /* 1 January 2027 */

static void
assert_day (SnakeStore *store, int day, SnakeDayResult expected)
{
  SnakeDayResult result = snake_days_get_result (store, day);

  g_assert_cmpmem (&result, sizeof result, &expected, sizeof expected);
}

static void
test_a_day_keeps_its_best (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);
  SnakeStore *store = snake_storage_get_store (storage);

  snake_days_add_result (store, NEW_YEAR - 1, SNAKE_MEDAL_NONE, FALSE);
  snake_days_add_result (store, NEW_YEAR, SNAKE_MEDAL_SILVER, FALSE);
  snake_days_add_result (store, NEW_YEAR, SNAKE_MEDAL_BRONZE, FALSE);
  snake_days_add_result (store, NEW_YEAR, SNAKE_MEDAL_SILVER, TRUE);
  assert_day (store, NEW_YEAR - 2, (SnakeDayResult){ 0 });
  assert_day (store, NEW_YEAR - 1, (SnakeDayResult){ TRUE, SNAKE_MEDAL_NONE, FALSE });
  assert_day (store, NEW_YEAR, (SnakeDayResult){ TRUE, SNAKE_MEDAL_SILVER, FALSE });
  g_assert_cmpint (snake_days_count_medals (store, SNAKE_MEDAL_SILVER), ==, 1);

  snake_days_add_result (store, NEW_YEAR, SNAKE_MEDAL_GOLD, TRUE);
  assert_day (store, NEW_YEAR, (SnakeDayResult){ TRUE, SNAKE_MEDAL_GOLD, TRUE });
  g_assert_cmpint (snake_days_count_medals (store, SNAKE_MEDAL_NONE), ==, 1);
  g_assert_cmpint (snake_days_count_medals (store, SNAKE_MEDAL_SILVER), ==, 0);
  g_assert_cmpint (snake_days_count_medals (store, SNAKE_MEDAL_GOLD), ==, 1);
  wait_for_writes (storage);
}

static void
test_any_stored_text_will_do (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);
  SnakeStore *store = snake_storage_get_store (storage);

  g_settings_set_value (settings, "daily-medals",
                        g_variant_new_parsed ("{'2027': 'gé?s', '': 'x', '2026': ''}"));
  snake_days_add_result (store, NEW_YEAR + 1, SNAKE_MEDAL_BRONZE, FALSE);
  snake_days_add_result (store, SNAKE_LAST_DAY, SNAKE_MEDAL_BRONZE, FALSE);
  assert_day (store, NEW_YEAR, (SnakeDayResult){ TRUE, SNAKE_MEDAL_GOLD, FALSE });
  assert_day (store, NEW_YEAR + 2, (SnakeDayResult){ 0 });
  assert_day (store, -5, (SnakeDayResult){ 0 });
  g_assert_cmpint (snake_days_count_medals (store, SNAKE_MEDAL_BRONZE), ==, 2);
  wait_for_writes (storage);
}

static void
add_score (SnakeScoreStore *scores, int day, int aids, SnakeMedal medal)
{
  g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
  g_autofree char *category = NULL;
  int score = MAX (10, snake_targets_for_day (day).scores[medal]);

  record->info.aids = aids;
  category = snake_category_name_record (record);
  snake_score_store_add (scores, &(SnakeResult){ category, { day, score, 5, 1000, 1 }, 1 });
}

static void
test_earlier_scores_are_credited_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  add_score (scores_of (model), NEW_YEAR, 0, SNAKE_MEDAL_SILVER);
  add_score (scores_of (model), NEW_YEAR, SNAKE_AID_KNOWN_FOOD, SNAKE_MEDAL_GOLD);
  add_score (scores_of (model), NEW_YEAR + 1, SNAKE_AID_STEP_BY_STEP, SNAKE_MEDAL_GOLD);
  add_score (scores_of (model), NEW_YEAR + 2, 0, SNAKE_MEDAL_NONE);
  quit (model);

  model = launch (settings, NULL);
  assert_day (store_of (model), NEW_YEAR, (SnakeDayResult){ TRUE, SNAKE_MEDAL_SILVER, FALSE });
  assert_day (store_of (model), NEW_YEAR + 1, (SnakeDayResult){ TRUE, SNAKE_MEDAL_GOLD, FALSE });
  assert_day (store_of (model), NEW_YEAR + 2, (SnakeDayResult){ TRUE, SNAKE_MEDAL_NONE, FALSE });
  add_score (scores_of (model), NEW_YEAR - 1, 0, SNAKE_MEDAL_GOLD);
  quit (model);

  model = launch (settings, NULL);
  assert_day (store_of (model), NEW_YEAR - 1, (SnakeDayResult){ 0 });
  quit (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/days/a-day-keeps-its-best", test_a_day_keeps_its_best);
  g_test_add_func ("/days/any-stored-text-will-do", test_any_stored_text_will_do);
  g_test_add_func ("/days/earlier-scores-are-credited-once", test_earlier_scores_are_credited_once);
  return g_test_run ();
}
