/* A day is the same game in every version. If this fails, mend the code: never the numbers. */
#include "modes/daily.h"
#include "support.h"

#define FEBRUARY_2027 740013

static guint64
hash_days (int first, int end)
{
  guint64 hash = 0;

  for (int day = first; day < end; day++) {
    SnakeRules rules;

    hash = snake_hash (hash, snake_daily_get_game (day, &rules));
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
  g_assert_cmpuint (hash_days (FEBRUARY_2027 - 1500, FEBRUARY_2027), ==, 12260943524417287115U);
}

/* These depend on the table of conflicts as well. */
static void
test_later_days (void)
{
  int seen = 0;

  for (int day = FEBRUARY_2027; day < FEBRUARY_2027 + 400; day++) {
    SnakeRules rules;
    guint64 seed = snake_daily_get_game (day, &rules);

    snake_game_free (new_game (rules, seed));
    seen |= rules.twists;
  }
  g_assert_cmpint (seen, ==, (2 * TWIST_CRATES - 1) & ~TWIST_PEACEFUL);
  g_assert_cmpuint (hash_days (FEBRUARY_2027, FEBRUARY_2027 + 1500), ==, 10720732235361470713U);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily/released-days", test_released_days);
  g_test_add_func ("/daily/later-days", test_later_days);
  return g_test_run ();
}
