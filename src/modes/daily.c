#include "modes/daily.h"

#include "engine/twists.h"

#define SALT 0x5A4E414B45

int
snake_daily_get_day (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, g_date_time_get_day_of_month (time), g_date_time_get_month (time),
                  g_date_time_get_year (time));
  return (int) g_date_get_julian (&date);
}

int
snake_daily_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return snake_daily_get_day (now);
}

guint
snake_daily_get_ms_left (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) then = g_date_time_add_days (now, 1);
  g_autoptr (GDateTime) midnight =
      g_date_time_new_local (g_date_time_get_year (then), g_date_time_get_month (then),
                             g_date_time_get_day_of_month (then), 0, 0, 0);

  return g_date_time_difference (midnight, now) / G_TIME_SPAN_MILLISECOND + 1;
}

guint64
snake_daily_get_game (int day, SnakeRules *rules)
{
  static const char *const twists[] = {
    "borderless", "bricks", "feast", "portals", "poison", "rush"
  };
  const int n_twists = G_N_ELEMENTS (twists);
  SnakeRandom random = { snake_hash (SALT, day) };
  /* The first twist takes turns, so that there is something new each day. */
  int first = day % n_twists;
  int second = (first + 2 + snake_random_below (&random, n_twists - 2)) % n_twists;

  *rules = (SnakeRules){ .start_length = 4, .seats = 1 };
  rules->twists = snake_twists_find_bit (twists[first]) | snake_twists_find_bit (twists[second]);
  rules->rows = 15 + snake_random_below (&random, 6);
  rules->columns = rules->rows + snake_random_below (&random, 4);
  rules->step_ms = 130 + 10 * snake_random_below (&random, 5);
  return snake_random_next (&random);
}
