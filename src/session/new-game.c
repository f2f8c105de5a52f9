#include "session/new-game.h"

#include "modes/daily.h"
#include "modes/levels.h"
#include "modes/rounds.h"

#define VERSUS_QUOTA 12

static guint64
new_id (void)
{
  static gint64 latest;

  latest = MAX (latest + 1, g_get_real_time ());
  return latest;
}

static int
choose (int override, GSettings *settings, const char *key)
{
  return override != 0 ? override : g_settings_get_int (settings, key);
}

/* @number is 0 for a level from a file. */
static void
use_level (SnakeRecord *record, SnakeLevel *level, int number)
{
  record->level = snake_level_ref (level);
  record->info.level_number = number;
  snake_level_apply (level, &record->rules);
}

/* Number 0 is the open board, which also stands in for a level that cannot seat everyone. */
static void
use_built_in_level (SnakeRecord *record, int number)
{
  g_autoptr (SnakeLevel) level = number > 0 ? snake_levels_load (number) : NULL;

  if (level != NULL &&
      (record->rules.seats == 1 || snake_level_seats (level, SNAKE_MAX_SEATS, NULL)))
    use_level (record, level, number);
}

static void
seat_players (SnakeRecord *record, GSettings *settings)
{
  record->rules.seats = 0;
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++) {
    g_autofree char *key = g_strdup_printf ("player-%d", seat + 1);
    int driver = g_settings_get_enum (settings, key);

    /* The first empty seat ends the row, but it takes two to play. */
    if (driver < 0 && seat >= 2)
      break;
    record->info.drivers[record->rules.seats++] = MAX (driver, SNAKE_DRIVER_PERSON);
  }

  /* On a narrow board, longer snakes would start on top of each other. */
  record->rules.start_length = MIN (record->rules.start_length, (record->rules.columns - 1) / 2);
  use_built_in_level (record, g_settings_get_int (settings, "versus-level"));
  record->rules.quota = VERSUS_QUOTA;
  record->info.aids &= ~SNAKE_AID_STEP_BY_STEP;
}

static void
hand_to_computer (SnakeRecord *record, int seat)
{
  record->info.drivers[seat] = SNAKE_DRIVER_AUTOPILOT;
  record->info.aids = (record->info.aids | SNAKE_AID_COMPUTER) & ~SNAKE_AID_STEP_BY_STEP;
}

static SnakeRecord *
deal_from_preferences (GSettings *settings, const SnakeLaunch *launch, const SnakeMode *mode)
{
  SnakeRules rules = {
    .columns = choose (launch->rules.columns, settings, "columns"),
    .rows = choose (launch->rules.rows, settings, "rows"),
    .step_ms = choose (launch->rules.step_ms, settings, "step-ms"),
    .start_length = g_settings_get_int (settings, "start-length"),
    .seats = 1,
    .twists = mode->twists,
  };
  SnakeRecord *record =
      snake_record_new (&rules, NULL, launch->has_seed ? launch->seed : g_random_int ());

  g_strlcpy (record->info.mode, mode->id, sizeof record->info.mode);
  record->info.id = new_id ();
  if (g_settings_get_boolean (settings, "step-by-step"))
    record->info.aids |= SNAKE_AID_STEP_BY_STEP;
  if (launch->has_seed)
    record->info.aids |= SNAKE_AID_KNOWN_FOOD;
  return record;
}

SnakeRecord *
snake_deal (GSettings *settings, const SnakeLaunch *launch)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *mode_id = g_settings_get_string (settings, "mode");
  const SnakeMode *mode = launch->mode != NULL ? launch->mode : snake_mode_find (mode_id);
  SnakeRecord *record = deal_from_preferences (settings, launch, mode);

  switch (mode->source) {
  case SNAKE_SOURCE_PREFERENCES:
    break;
  case SNAKE_SOURCE_LEVEL:
    use_built_in_level (record, g_settings_get_int (settings, "level"));
    break;
  case SNAKE_SOURCE_DATE:
    record->info.day = snake_daily_get_day (now);
    record->info.aids &= ~SNAKE_AID_KNOWN_FOOD;
    record->seed = snake_daily_get_game (record->info.day, &record->rules);
    break;
  case SNAKE_SOURCE_PLAYERS:
    seat_players (record, settings);
    break;
  case SNAKE_SOURCE_CUSTOM:
    use_built_in_level (record, g_settings_get_int (settings, "custom-level"));
    record->rules.twists = (int) g_settings_get_flags (settings, "twists");
    record->rules.quota = 0;
    break;
  }

  if (launch->autopilot)
    hand_to_computer (record, 0);
  return record;
}

SnakeRecord *
snake_deal_show (GSettings *settings, const SnakeLaunch *launch)
{
  SnakeRecord *record = snake_deal (settings, launch);

  for (int seat = 0; seat < record->rules.seats; seat++)
    if (record->info.drivers[seat] == SNAKE_DRIVER_PERSON)
      hand_to_computer (record, seat);
  return record;
}

SnakeRecord *
snake_deal_level (GSettings *settings, const SnakeLaunch *launch, SnakeLevel *level)
{
  SnakeRecord *record = deal_from_preferences (settings, launch, snake_mode_find ("maze"));

  use_level (record, level, 0);
  if (launch->autopilot)
    hand_to_computer (record, 0);
  return record;
}

SnakeRecord *
snake_deal_again (const SnakeRecord *record)
{
  SnakeRecord *again = snake_record_copy (record, 0);

  again->info.id = new_id ();
  again->info.aids &= ~SNAKE_AID_REWIND;
  memset (again->info.rounds_won, 0, sizeof again->info.rounds_won);

  if (!(again->info.aids & SNAKE_AID_KNOWN_FOOD))
    again->seed = g_random_int ();
  return again;
}

SnakeRecord *
snake_deal_next_round (const SnakeRecord *record, const SnakeGame *game)
{
  SnakeRecord *next = snake_record_copy (record, 0);

  next->seed = snake_hash (record->seed, game->steps);
  for (int seat = 0; seat < record->rules.seats; seat++)
    next->info.rounds_won[seat] = snake_rounds_won (record, game, seat);
  return next;
}

SnakeRecord *
snake_deal_race (const SnakeRecord *ghost)
{
  SnakeRecord *race = snake_deal_again (ghost);

  race->seed = ghost->seed;
  race->info.ghost = ghost->info.id;
  race->info.aids |= SNAKE_AID_KNOWN_FOOD;
  return race;
}

int
snake_deal_get_next_level (const SnakeRecord *record, const SnakeGame *game)
{
  int number = record->info.level_number;
  gboolean cleared =
      snake_mode_has_source (record->info.mode, SNAKE_SOURCE_LEVEL) && game->winner == 0 &&
      !(record->info.aids & (SNAKE_AID_REWIND | SNAKE_AID_COMPUTER)) && record->info.ghost == 0;

  return cleared && number > 0 && number < SNAKE_N_LEVELS ? number + 1 : 0;
}

gboolean
snake_deal_depends_on (const char *key)
{
  static const char *const keys[] = { "columns",      "rows",         "step-ms", "start-length",
                                      "mode",         "level",        "twists",  "custom-level",
                                      "versus-level", "step-by-step", NULL };

  return g_strv_contains (keys, key) || g_str_has_prefix (key, "player-");
}
