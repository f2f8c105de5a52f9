#include "session/new-game.h"

#include "formats/level-faults.h"
#include "modes/daily.h"
#include "modes/levels.h"
#include "modes/rounds.h"
#include "storage/score-category.h"

#define VERSUS_QUOTA 12

static guint64
new_id (void)
{
  static gint64 latest;

  latest = MAX (latest + 1, g_get_real_time ());
  return latest;
}

static int
choose (int option, int preference)
{
  return option != 0 ? option : preference;
}

/* @number is 0 for a level from a file. */
static void
use_level (SnakeRecord *record, SnakeLevel *level, int number)
{
  record->level = snake_level_ref (level);
  record->info.level_number = number;
  snake_level_apply (level, &record->rules);
}

static gboolean
has_room (const SnakeLevel *level, SnakeRules rules, guint64 seed)
{
  g_autoptr (SnakeGame) game = NULL;

  snake_level_apply (level, &rules);
  game = snake_game_new (&rules, level, seed, NULL);
  return game != NULL && (rules.seats == 1 || snake_level_seats (level, SNAKE_MAX_SEATS, NULL));
}

static void
use_built_in_level (SnakeRecord *record, int number)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (number);

  use_level (record, level, number);
}

gboolean
snake_level_is_playable (const SnakeLevel *level)
{
  int cell = 0;
  g_autofree char *fault = snake_level_find_fault (level, &cell);

  return fault == NULL && snake_level_seats (level, 1, NULL);
}

/* The open board stands in for a level that is gone, is a draft, cannot take the snakes, or has
 * rules of its own. */
static void
use_board (SnakeRecord *record, SnakeSettings *settings, SnakeSource source)
{
  int number = snake_settings_get_level (settings, source);
  g_autoptr (SnakeLevel) level =
      number > 0 ? snake_levels_load (number)
                 : snake_library_load (snake_settings_get_library (settings),
                                       snake_settings_get_own_level (settings, source));

  if (level != NULL && snake_level_is_plain (level) && snake_level_is_playable (level) &&
      has_room (level, record->rules, record->seed))
    use_level (record, level, number);
}

static void
seat_players (SnakeRecord *record, SnakeSettings *settings)
{
  snake_settings_apply_versus_choices (settings, &record->rules);
  record->rules.seats = 0;
  for (int seat = 0; seat < (record->rules.together ? 2 : SNAKE_MAX_SEATS); seat++) {
    SnakeSeatChoice choice = snake_settings_get_player (settings, seat);

    /* The first empty seat ends the row, but it takes two to play. */
    if (choice == SNAKE_SEAT_EMPTY && seat >= 2)
      break;
    record->info.drivers[record->rules.seats++] =
        choice == SNAKE_SEAT_EMPTY ? SNAKE_SEAT_PERSON : choice;
  }

  /* On a narrow board, longer snakes would start on top of each other. */
  record->rules.start_length = MIN (record->rules.start_length, (record->rules.columns - 1) / 2);
  use_board (record, settings, SNAKE_SOURCE_PLAYERS);
  record->rules.quota = record->rules.together ? 0 : VERSUS_QUOTA;
  record->rules.fair_start = TRUE;
  record->info.aids &= ~SNAKE_AID_STEP_BY_STEP;
}

static void
hand_to_computer (SnakeRecord *record, int seat)
{
  record->info.drivers[seat] = SNAKE_DRIVER_AUTOPILOT;
  record->info.aids = (record->info.aids | SNAKE_AID_COMPUTER) & ~SNAKE_AID_STEP_BY_STEP;
}

static SnakeRecord *
from_preferences (SnakeSettings *settings, const SnakeLaunch *launch, const SnakeMode *mode)
{
  SnakeRules preferred = snake_settings_get_rules (settings);
  SnakeRules rules = {
    .columns = choose (launch->rules.columns, preferred.columns),
    .rows = choose (launch->rules.rows, preferred.rows),
    .step_ms = choose (launch->rules.step_ms, preferred.step_ms),
    .start_length = preferred.start_length,
    .seats = 1,
    .twists = mode->twists,
  };
  SnakeRecord *record =
      snake_record_new (&rules, NULL, launch->has_seed ? launch->seed : g_random_int ());

  g_strlcpy (record->info.mode, mode->id, sizeof record->info.mode);
  record->info.id = new_id ();
  if (snake_settings_get_step_by_step (settings))
    record->info.aids |= SNAKE_AID_STEP_BY_STEP;
  if (launch->has_seed)
    record->info.aids |= SNAKE_AID_KNOWN_FOOD;
  return record;
}

SnakeRecord *
snake_new_game (SnakeSettings *settings, const SnakeLaunch *launch)
{
  const SnakeMode *mode = launch->mode != NULL ? launch->mode : snake_settings_get_mode (settings);
  SnakeRecord *record = from_preferences (settings, launch, mode);

  switch (mode->source) {
  case SNAKE_SOURCE_PREFERENCES:
    break;
  case SNAKE_SOURCE_LEVEL:
    use_built_in_level (record, snake_settings_get_level (settings, mode->source));
    break;
  case SNAKE_SOURCE_DATE:
    snake_daily_set_up (record, snake_daily_get_today ());
    break;
  case SNAKE_SOURCE_PLAYERS:
    seat_players (record, settings);
    break;
  case SNAKE_SOURCE_CUSTOM:
    record->rules.twists = snake_settings_get_twists (settings, mode->source);
    use_board (record, settings, mode->source);
    record->rules.quota = 0;
    break;
  }

  /* A day's rules are fixed for good. */
  if (mode->source != SNAKE_SOURCE_DATE)
    record->rules.deadly_poison = (record->rules.twists & snake_twists_find_bit ("poison")) != 0;
  if (launch->autopilot)
    hand_to_computer (record, 0);
  return record;
}

SnakeRecord *
snake_new_game_for_computer (SnakeSettings *settings, const SnakeLaunch *launch)
{
  SnakeRecord *record = snake_new_game (settings, launch);

  for (int seat = 0; seat < record->rules.seats; seat++)
    if (record->info.drivers[seat] == SNAKE_DRIVER_PERSON)
      hand_to_computer (record, seat);
  return record;
}

SnakeRecord *
snake_new_game_in_journey (SnakeSettings *settings, int number)
{
  SnakeRecord *record = from_preferences (settings, &(SnakeLaunch){ 0 }, snake_mode_find ("maze"));

  use_built_in_level (record, number);
  return record;
}

SnakeRecord *
snake_new_game_on_level (SnakeSettings *settings, const SnakeLaunch *launch, SnakeLevel *level)
{
  SnakeRecord *record = from_preferences (settings, launch, snake_mode_find ("maze"));

  use_level (record, level, 0);
  if (launch->autopilot)
    hand_to_computer (record, 0);
  return record;
}

SnakeRecord *
snake_new_trial (SnakeSettings *settings, const SnakeLaunch *launch, SnakeLevel *level)
{
  SnakeRecord *record =
      snake_new_game_on_level (settings, &(SnakeLaunch){ .rules = launch->rules }, level);

  /* That is how a record says that it is not to be ranked. */
  record->info.aids |= SNAKE_AID_REWIND;
  return record;
}

SnakeRecord *
snake_new_game_like (const SnakeRecord *record)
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
snake_new_round (const SnakeRecord *record, const SnakeGame *game)
{
  SnakeRecord *next = snake_record_copy (record, 0);

  next->seed = snake_hash (record->seed, game->steps);
  for (int seat = 0; seat < record->rules.seats; seat++)
    next->info.rounds_won[seat] = snake_rounds_won (record, game, seat);
  return next;
}

SnakeRecord *
snake_new_race (SnakeSettings *settings, const SnakeRecord *ghost)
{
  SnakeRecord *race = snake_new_game_like (ghost);

  race->seed = ghost->seed;
  /* A record that was not made by playing has no id. */
  race->info.ghost = MAX (ghost->info.id, 1);
  race->info.drivers[0] = SNAKE_DRIVER_PERSON;
  race->info.aids = SNAKE_AID_KNOWN_FOOD;
  if (snake_settings_get_step_by_step (settings))
    race->info.aids |= SNAKE_AID_STEP_BY_STEP;
  return race;
}

gboolean
snake_games_are_alike (const SnakeRecord *one, const SnakeRecord *other)
{
  g_autofree char *category = snake_category_name_record (one);
  g_autofree char *other_category = snake_category_name_record (other);

  return g_str_equal (category, other_category) && one->rules.seats == other->rules.seats &&
         one->rules.remains == other->rules.remains &&
         one->rules.closing_walls == other->rules.closing_walls &&
         memcmp (one->info.drivers, other->info.drivers, sizeof one->info.drivers) == 0;
}

gboolean
snake_new_game_depends_on (const char *property)
{
  static const char *const names[] = {
    "columns",       "rows",         "step-ms",          "start-length",     "step-by-step",
    "twists",        "custom-level", "versus-level",     "versus-twists",    "remains",
    "closing-walls", "together",     "custom-own-level", "versus-own-level", NULL,
  };

  return g_strv_contains (names, property) || g_str_has_prefix (property, "player-");
}
