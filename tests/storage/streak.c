#include "storage/streak.h"
#include "support.h"

/* A time is "DAY" for noon, UTC, on that day of 2027, or "DAY/HOUR/ZONE" for a local time. */
static GDateTime *
parse_time (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "/", -1);
  gboolean is_local = parts[1] != NULL;
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (is_local ? parts[2] : "UTC");
  g_autoptr (GDateTime) first = g_date_time_new (
      zone, 2027, 1, 1, is_local ? (int) g_ascii_strtoll (parts[1], NULL, 10) : 12, 0, 0);

  return g_date_time_add_days (first, (int) g_ascii_strtoll (parts[0], NULL, 10) - 1);
}

static int
get_streak (const char *bites, const char *seen_at)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);
  g_auto (GStrv) times = g_strsplit (bites, " ", -1);
  g_autoptr (GDateTime) now = parse_time (seen_at);

  for (char **time = times; *time != NULL; time++) {
    g_autoptr (GDateTime) bite = parse_time (*time);

    snake_streak_add_bite (snake_storage_get_store (storage), bite);
  }
  return snake_streak_get_length (snake_storage_get_store (storage), now);
}

static void
test_a_true_clock (void)
{
  g_assert_cmpint (get_streak ("", "1"), ==, 0);
  g_assert_cmpint (get_streak ("1 1 2 3", "3"), ==, 3);
  g_assert_cmpint (get_streak ("1 2 3", "4"), ==, 3);
  g_assert_cmpint (get_streak ("1 2 3", "5"), ==, 0);
  g_assert_cmpint (get_streak ("1 2 3 5", "5"), ==, 1);
  g_assert_cmpint (get_streak ("1 2 3 5 6 8 10 11", "11"), ==, 2);
  g_assert_cmpint (get_streak ("1/23/+01 3/0/+01", "3/0/+01"), ==, 1);
}

static void
test_a_wrong_clock (void)
{
  g_assert_cmpint (get_streak ("1 2 3 1000 4", "4"), ==, 4);
  g_assert_cmpint (get_streak ("1 2 3 1000 1001 6", "6"), ==, 6);
  g_assert_cmpint (get_streak ("1 2 3 -20000 5 6", "6"), ==, 6);
  g_assert_cmpint (get_streak ("1 2 3 2 4", "4"), ==, 4);
  g_assert_cmpint (get_streak ("1 2 3 1000", "4"), ==, 3);
  /* One day at a wrong date stands in for one day, once. */
  g_assert_cmpint (get_streak ("1 2 3 1000 6", "6"), ==, 1);
  g_assert_cmpint (get_streak ("1 2 3 1000 5 7", "7"), ==, 1);
}

static void
test_journeys (void)
{
  g_assert_cmpint (get_streak ("1/20/-08 2/20/-08", "4/8/+11"), ==, 2);
  g_assert_cmpint (get_streak ("1/20/-08 2/20/-08 4/8/+11 5/8/+11", "5/8/+11"), ==, 5);
  g_assert_cmpint (get_streak ("1/20/-08 2/20/-08 5/8/+11", "5/8/+11"), ==, 1);
  g_assert_cmpint (get_streak ("2/8/+11 3/8/+11 2/20/-08 3/20/-08 4/20/-08", "4/20/-08"), ==, 3);
  g_assert_cmpint (get_streak ("2/8/+11", "1/20/-08"), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/streak/a-true-clock", test_a_true_clock);
  g_test_add_func ("/streak/a-wrong-clock", test_a_wrong_clock);
  g_test_add_func ("/streak/journeys", test_journeys);
  return g_test_run ();
}
