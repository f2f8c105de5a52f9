/* A day is the same game in every version. If this fails, mend the code: never the numbers. */
#include "modes/daily.h"
#include "modes/medals.h"
#include "support.h"

#define FEBRUARY_2027 740013

static gboolean
is_in_maze (int day)
{
  return day >= FEBRUARY_2027 && (day % 7 == G_DATE_WEDNESDAY || day % 7 == G_DATE_SATURDAY);
}

static guint64
hash_days (int first, int end, gboolean in_maze)
{
  guint64 hash = 0;

  for (int day = first; day < end; day++) {
    g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
    SnakeRules rules = record->rules;

    g_assert_cmpint (record->level != NULL, ==, is_in_maze (day));
    if (is_in_maze (day) != in_maze)
      continue;
    hash = snake_hash (hash, record->seed);
    if (in_maze)
      hash = snake_hash (snake_hash (hash, record->info.level_number),
                         g_str_hash (record->level->tiles));
    for (const SnakeField *field = snake_rules_fields; field->name != NULL; field++)
      if (snake_field_get (field, &rules) != 0)
        hash = snake_hash (hash, snake_field_get (field, &rules));
  }
  return hash;
}

/* The number comes from a build of the first release. */
static void
test_released_days (void)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, 1, G_DATE_FEBRUARY, 2027);
  g_assert_cmpuint (g_date_get_julian (&date), ==, FEBRUARY_2027);
  g_assert_cmpuint (hash_days (FEBRUARY_2027 - 1500, FEBRUARY_2027, FALSE), ==,
                    12260943524417287115U);
}

/* These depend on the table of conflicts as well. */
static void
test_later_days (void)
{
  int seen = 0;

  for (int day = FEBRUARY_2027; day < FEBRUARY_2027 + 400; day++) {
    g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
    g_autoptr (SnakeGame) game = snake_record_start (record, NULL);

    g_assert_nonnull (game);
    seen |= record->rules.twists;
  }
  g_assert_cmpint (seen, ==, (2 * TWIST_CRATES - 1) & ~TWIST_PEACEFUL);
  g_assert_cmpuint (hash_days (FEBRUARY_2027, FEBRUARY_2027 + 1500, FALSE), ==,
                    6097735501430481935U);
}

/* Every maze meets every twist in 210 such days. */
static void
test_mazes (void)
{
  guint32 seen = 0;

  for (int day = FEBRUARY_2027; day < FEBRUARY_2027 + 735; day++) {
    g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
    g_autoptr (SnakeGame) game = NULL;

    if (!is_in_maze (day))
      continue;
    seen |= 1U << record->info.level_number;
    game = snake_record_start (record, NULL);
    g_assert_nonnull (game);
    g_assert_true (snake_level_suits (record->level, &record->rules));
    g_assert_cmpint (record->rules.quota, ==, 0);
  }
  g_assert_cmphex (seen, ==, 0x7FFFFFFE);
  g_assert_cmpuint (hash_days (FEBRUARY_2027, FEBRUARY_2027 + 1500, TRUE), ==,
                    4995416358642116846U);
}

static void
test_targets (void)
{
  guint64 hash = 0;

  for (int day = FEBRUARY_2027 - 1500; day < FEBRUARY_2027 + 3650; day++) {
    SnakeTargets targets = snake_targets_for_day (day);

    for (SnakeMedal medal = SNAKE_MEDAL_BRONZE; medal <= SNAKE_MEDAL_GOLD; medal++) {
      g_assert_cmpint (snake_targets_judge (&targets, targets.scores[medal]), ==, medal);
      g_assert_cmpint (snake_targets_judge (&targets, targets.scores[medal] - 1), ==, medal - 1);
      hash = snake_hash (hash, targets.scores[medal]);
    }
  }
  g_assert_cmpuint (hash, ==, 3030584092353712191U);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/released-days", test_released_days);
  g_test_add_func ("/daily/later-days", test_later_days);
  g_test_add_func ("/daily/mazes", test_mazes);
  g_test_add_func ("/daily/targets", test_targets);
  return g_test_run ();
}
