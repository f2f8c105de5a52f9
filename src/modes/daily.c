#include "modes/daily.h"

#include "engine/twists.h"
#include "modes/levels.h"

#define SALT 0x5A4E414B45
#define FIRST_DAY_OF_ALL_TWISTS 740013 /* 1 February 2027 */
#define FIRST_DAY_OF_MAZES 740013      /* the same, a Monday */
#define N_EARLY_TWISTS 6
#define N_MAZES 30

/* A change to this list would change past days. More twists need another list and another date. */
static const char *const twist_ids[] = {
  "borderless", "bricks", "feast",  "portals", "poison", "rush",
  "twin",       "wings",  "mirror", "statues", "keys",   "crates",
};

/* Fixed as well. Borderless adds nothing to a maze, and Mirror and Crates need open ground. */
static const char *const maze_twist_ids[] = {
  "feast", "twin", "portals", "keys", "poison", "wings", "rush",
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

/* Wednesdays and Saturdays are in a maze. How many such came before @day; -1 if it is none. */
static int
count_earlier_mazes (int day)
{
  int since = day - FIRST_DAY_OF_MAZES;

  if (since < 0 || (since % 7 != 2 && since % 7 != 5))
    return -1;
  return since / 7 * 2 + (since % 7 == 5);
}

/* Mazes are 13 apart, so that small and large ones alternate. Returns 0 for the open board. */
static int
get_level_number (int day)
{
  return count_earlier_mazes (day) >= 0 ? 1 + count_earlier_mazes (day) * 13 % N_MAZES : 0;
}

static void
pick_open_board (int day, SnakeRules *rules, SnakeRandom *random)
{
  rules->twists =
      day < FIRST_DAY_OF_ALL_TWISTS ? pick_early_twists (day, random) : pick_twists (day, random);
  rules->rows = 15 + snake_random_below (random, 6);
  rules->columns = rules->rows + snake_random_below (random, 4);
  rules->start_length = 4;
}

/* The maze stands in for one of the two twists. No pair comes again before all have come. */
static void
pick_maze (int day, SnakeRules *rules)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (get_level_number (day));
  int turn = count_earlier_mazes (day) % (int) G_N_ELEMENTS (maze_twist_ids);

  rules->twists = snake_twists_find_bit (maze_twist_ids[turn]);
  rules->rows = level->rows;
  rules->columns = level->columns;
  rules->start_length = SNAKE_LEVEL_START_LENGTH;
}

guint64
snake_daily_get_game (int day, SnakeRules *rules)
{
  SnakeRandom random = { snake_hash (SALT, day) };

  *rules = (SnakeRules){ .seats = 1 };
  if (get_level_number (day) != 0)
    pick_maze (day, rules);
  else
    pick_open_board (day, rules, &random);
  rules->deadly_poison =
      day >= FIRST_DAY_OF_ALL_TWISTS && (rules->twists & snake_twists_find_bit ("poison")) != 0;
  rules->step_ms = 130 + 10 * snake_random_below (&random, 5);
  return snake_random_next (&random);
}

void
snake_daily_set_up (SnakeRecord *record, int day)
{
  g_strlcpy (record->info.mode, "daily", sizeof record->info.mode);
  record->info.day = day;
  record->info.aids &= ~SNAKE_AID_KNOWN_FOOD;
  record->info.level_number = get_level_number (day);
  record->seed = snake_daily_get_game (day, &record->rules);

  g_clear_pointer (&record->level, snake_level_unref);
  if (record->info.level_number != 0)
    record->level = snake_levels_load (record->info.level_number);
}

SnakeRecord *
snake_daily_new_record (int day)
{
  SnakeRecord *record = snake_record_new (&(SnakeRules){ 0 }, NULL, 0);

  snake_daily_set_up (record, day);
  return record;
}
