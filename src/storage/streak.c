/* A wrong clock makes a streak look ended, and starts another at the wrong date. So the last few
 * streaks are kept, in the order in which they were played, and any of them can be taken up again.
 * The days played since then stand in for the days that it seems to have missed. With a true clock
 * they are always too few. */
#include "storage/streak.h"

#include "engine/record.h"
#include "modes/daily.h"

#define LATEST_KEY "daily-streak"
#define EARLIER_KEY "earlier-streaks"
#define OFFSET_KEY "daily-utc-offset"
#define STREAKS_REMEMBERED 16

typedef struct {
  int last_day;
  int length;
} Streak;

static void
append (GArray *streaks, GVariant *value)
{
  Streak streak;

  g_variant_get (value, "(ii)", &streak.last_day, &streak.length);
  streak.last_day = CLAMP (streak.last_day, 0, SNAKE_LAST_DAY);
  streak.length = MIN (streak.length, streak.last_day);
  if (streak.length > 0)
    g_array_append_val (streaks, streak);
}

/* The latest first. */
static GArray *
load (SnakeStore *store)
{
  g_autoptr (GVariant) latest = snake_store_get (store, LATEST_KEY);
  g_autoptr (GVariant) earlier = snake_store_get (store, EARLIER_KEY);
  GArray *streaks = g_array_new (FALSE, FALSE, sizeof (Streak));

  append (streaks, latest);
  for (gsize i = 0; i < MIN (g_variant_n_children (earlier), STREAKS_REMEMBERED); i++) {
    g_autoptr (GVariant) streak = g_variant_get_child_value (earlier, i);

    append (streaks, streak);
  }
  return streaks;
}

static void
save (SnakeStore *store, Streak latest, GArray *earlier)
{
  snake_store_set (store, LATEST_KEY, g_variant_new ("(ii)", latest.last_day, latest.length));
  snake_store_set (store, EARLIER_KEY,
                   g_variant_new_fixed_array (G_VARIANT_TYPE ("(ii)"), earlier->data, earlier->len,
                                              sizeof (Streak)));
}

/* The date where the last bite was taken, if that is earlier: a journey east can skip a day. */
static int
get_earliest_day (SnakeStore *store, GDateTime *now)
{
  g_autoptr (GVariant) stored = snake_store_get (store, OFFSET_KEY);
  g_autoptr (GVariant) offset = g_variant_get_maybe (stored);
  g_autoptr (GTimeZone) zone = NULL;
  g_autoptr (GDateTime) there = NULL;

  if (offset == NULL)
    return snake_daily_get_day (now);
  zone = g_time_zone_new_offset (CLAMP (g_variant_get_int32 (offset), -86399, 86399));
  there = g_date_time_to_timezone (now, zone);
  return MIN (snake_daily_get_day (now), snake_daily_get_day (there));
}

/* The index of the longest streak that a bite on @day would belong to, or -1. A journey west can
 * put @day before the streak's first. */
static int
find_alive (GArray *streaks, int day)
{
  int days_since = 0;
  int found = -1;

  for (int i = 0; i < (int) streaks->len; i++) {
    Streak streak = g_array_index (streaks, Streak, i);

    if (day >= streak.last_day - streak.length - 1 && day <= streak.last_day + 1 + days_since &&
        (found < 0 || streak.length > g_array_index (streaks, Streak, found).length))
      found = i;
    /* @day cannot stand in for a day before it. */
    days_since += streak.length - (day <= streak.last_day && day > streak.last_day - streak.length);
  }
  return found;
}

int
snake_streak_get_length (SnakeStore *store, GDateTime *now)
{
  g_autoptr (GArray) streaks = load (store);
  int alive = find_alive (streaks, get_earliest_day (store, now));

  return alive >= 0 ? g_array_index (streaks, Streak, alive).length : 0;
}

/* Takes the streak at @alive out of the list, and returns it as it is after @day. */
static Streak
take_up (GArray *streaks, int alive, int day)
{
  Streak streak = g_array_index (streaks, Streak, alive);
  int gained = MAX (0, day - streak.last_day);

  /* Days that have stood in for missed ones must not do so twice. */
  if (gained > 1)
    g_array_remove_range (streaks, 0, alive + 1);
  else
    g_array_remove_index (streaks, alive);
  return (Streak){ streak.last_day + gained, streak.length + gained };
}

void
snake_streak_add_bite (SnakeStore *store, GDateTime *now)
{
  g_autoptr (GArray) streaks = load (store);
  g_autoptr (GVariant) old_offset = snake_store_get (store, OFFSET_KEY);
  g_autoptr (GVariant) offset = g_variant_ref_sink (
      g_variant_new ("mi", TRUE, (int) (g_date_time_get_utc_offset (now) / G_TIME_SPAN_SECOND)));
  int today = snake_daily_get_day (now);
  int alive = find_alive (streaks, get_earliest_day (store, now));

  if (alive < 0)
    save (store, (Streak){ today, 1 }, streaks);
  else if (alive > 0 || today > g_array_index (streaks, Streak, 0).last_day)
    save (store, take_up (streaks, alive, today), streaks);

  if (!g_variant_equal (offset, old_offset))
    snake_store_set (store, OFFSET_KEY, offset);
}

void
snake_streak_add_day (SnakeStore *store, int day)
{
  g_autoptr (GArray) streaks = load (store);

  if (streaks->len == 0)
    save (store, (Streak){ day, 1 }, streaks);
  else if (day == g_array_index (streaks, Streak, 0).last_day + 1)
    save (store, take_up (streaks, 0, day), streaks);
}
