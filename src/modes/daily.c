#include "modes/daily.h"

#include "engine/twists.h"

#define SALT 0x5A4E414B45
#define FIRST_DAY_OF_ALL_TWISTS 740013 /* 1 February 2027 */
#define N_EARLY_TWISTS 6

/* A change to this list would change past days. More twists need another list and another date. */
static const char *const twist_ids[] = {
  "borderless", "bricks", "feast",  "portals", "poison", "rush",
  "twin",       "wings",  "mirror", "statues", "keys",   "crates",
};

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

/* The first twist takes turns, so that there is something new each day. */
static int
pick_early_twists (int day, SnakeRandom *random)
{
  int first = day % N_EARLY_TWISTS;
  int second = (first + 2 + snake_random_below (random, N_EARLY_TWISTS - 2)) % N_EARLY_TWISTS;

  return snake_twists_find_bit (twist_ids[first]) | snake_twists_find_bit (twist_ids[second]);
}

/* Two twists that both change how one plans would be too much, so the second is an early one. */
static int
pick_twists (int day, SnakeRandom *random)
{
  /* Five apart, so that early and later ones alternate irregularly. */
  int first = snake_twists_find_bit (twist_ids[day * 5 % (int) G_N_ELEMENTS (twist_ids)]);
  int yesterdays =
      snake_twists_find_bit (twist_ids[(day - 1) * 5 % (int) G_N_ELEMENTS (twist_ids)]);
  int second = 0;

  do
    second = snake_twists_find_bit (twist_ids[snake_random_below (random, N_EARLY_TWISTS)]);
  while (second == first || second == yesterdays ||
         snake_twists_find_conflict (first | second, 1) != NULL);
  return first | second;
}

guint64
snake_daily_get_game (int day, SnakeRules *rules)
{
  SnakeRandom random = { snake_hash (SALT, day) };

  *rules = (SnakeRules){ .start_length = 4, .seats = 1 };
  if (day < FIRST_DAY_OF_ALL_TWISTS) {
    rules->twists = pick_early_twists (day, &random);
  } else {
    rules->twists = pick_twists (day, &random);
    rules->deadly_poison = (rules->twists & snake_twists_find_bit ("poison")) != 0;
  }
  rules->rows = 15 + snake_random_below (&random, 6);
  rules->columns = rules->rows + snake_random_below (&random, 4);
  rules->step_ms = 130 + 10 * snake_random_below (&random, 5);
  return snake_random_next (&random);
}
