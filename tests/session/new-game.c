/* What the player has chosen reaches the next game. */
#include "session/new-game.h"

#include "modes/daily.h"
#include "modes/levels.h"
#include "support.h"

/* 2 January 2027 */
#define A_DAY 739983

static SnakeRecord *
new_record (GSettings *settings, const char *mode)
{
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);

  return snake_new_game (snake_storage_get_settings (storage),
                         &(SnakeLaunch){ .mode = snake_mode_find (mode) });
}

static void
test_every_mode_has_a_game (void)
{
  static const int sizes[][2] = { { 8, 8 }, { 9, 13 }, { 200, 200 } };
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);

  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    g_assert_true (g_settings_set_string (settings, "mode", mode->id));
    for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
      g_autoptr (SnakeRecord) record =
          snake_new_game (snake_storage_get_settings (storage),
                          &(SnakeLaunch){ .rules = { sizes[i][0], sizes[i][1] } });
      g_autoptr (SnakeGame) game = snake_record_start (record, NULL);

      g_assert_cmpstr (record->info.mode, ==, mode->id);
      assert_sound (game);
    }
  }
}

static void
test_versus_fits_everywhere (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);

  g_settings_set_string (settings, "mode", "versus");
  g_settings_set_string (settings, "player-3", "clever");
  g_settings_set_string (settings, "player-4", "person");
  g_settings_set_int (settings, "start-length", 5);
  for (int i = 0; i <= SNAKE_N_LEVELS + 10; i++) {
    g_autoptr (SnakeRecord) record = NULL;
    g_autoptr (SnakeGame) game = NULL;

    g_settings_set_int (settings, "versus-level", MAX (0, i - 10));
    record = snake_new_game (snake_storage_get_settings (storage),
                             &(SnakeLaunch){ .rules = { SNAKE_MIN_SIDE + i, SNAKE_MIN_SIDE } });
    game = snake_record_start (record, NULL);
    g_assert_cmpint (game->rules.seats, ==, 4);
    for (int seat = 0; seat < 4; seat++)
      g_assert_false (snake_game_is_blocked (game, seat, game->players[seat].heading));
  }
}

static void
test_level_keeps_its_twists_to_itself (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeRecord) maze = NULL;
  g_autoptr (SnakeRecord) custom = NULL;

  g_settings_set_int (settings, "level", 31);
  g_settings_set_int (settings, "custom-level", 31);
  maze = new_record (settings, "maze");
  custom = new_record (settings, "custom");
  g_assert_cmpint (maze->rules.twists, ==, TWIST_KEYS);
  g_assert_null (custom->level);
  g_assert_cmpint (custom->rules.twists, ==, TWIST_WRAP | TWIST_FEAST);
}

static void
test_daily_never_changes (void)
{
  SnakeRules rules;
  guint64 seed = snake_daily_get_game (A_DAY, &rules);
  g_autofree char *text = g_strdup_printf ("%dx%d %d %d %" G_GUINT64_FORMAT, rules.columns,
                                           rules.rows, rules.step_ms, rules.twists, seed);

  g_assert_cmpstr (text, ==, "23x20 140 10 16739383702634388668");
}

static void
test_daily_differs_from_yesterday (void)
{
  for (int day = A_DAY; day < A_DAY + 3650; day++) {
    SnakeRules yesterday;
    SnakeRules today;

    snake_daily_get_game (day - 1, &yesterday);
    snake_daily_get_game (day, &today);
    g_assert_cmpint (today.twists, !=, yesterday.twists);
  }
}

static void
test_daily_ignores_preferences (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);
  g_autoptr (SnakeRecord) record = snake_new_game (
      snake_storage_get_settings (storage), &(SnakeLaunch){ .rules = { 50, 50, 999 },
                                                            .mode = snake_mode_find ("daily"),
                                                            .has_seed = TRUE });
  SnakeRules rules;

  g_assert_cmpuint (record->seed, ==, snake_daily_get_game (record->info.day, &rules));
  g_assert_cmpmem (&record->rules, sizeof rules, &rules, sizeof rules);
}

static void
test_every_mode_has_a_picture (void)
{
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    g_autoptr (SnakeGame) game = snake_mode_load_picture (mode);

    g_assert_nonnull (game);
    g_assert_cmpint (game->rules.twists & mode->twists, ==, mode->twists);
  }
}

static void
test_the_starting_length (void)
{
  g_autoptr (GSettings) settings = new_settings ();

  for (int length = 3; length <= 5; length++) {
    g_autoptr (SnakeRecord) record = NULL;

    g_settings_set_int (settings, "start-length", length);
    record = new_record (settings, "classic");
    g_assert_cmpint (record->rules.start_length, ==, length);
  }
}

static void
test_custom_takes_a_level_without_its_quota (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeRecord) maze = NULL;
  g_autoptr (SnakeRecord) custom = NULL;

  g_settings_set_int (settings, "level", 3);
  g_settings_set_int (settings, "custom-level", 3);
  maze = new_record (settings, "maze");
  custom = new_record (settings, "custom");
  g_assert_cmpint (maze->rules.quota, >, 0);
  g_assert_cmpint (custom->info.level_number, ==, 3);
  g_assert_cmpint (custom->rules.quota, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/new-game/every-mode-has-a-game", test_every_mode_has_a_game);
  g_test_add_func ("/new-game/versus-fits-everywhere", test_versus_fits_everywhere);
  g_test_add_func ("/new-game/daily-never-changes", test_daily_never_changes);
  g_test_add_func ("/new-game/daily-differs-from-yesterday", test_daily_differs_from_yesterday);
  g_test_add_func ("/new-game/daily-ignores-preferences", test_daily_ignores_preferences);
  g_test_add_func ("/new-game/every-mode-has-a-picture", test_every_mode_has_a_picture);
  g_test_add_func ("/new-game/level-keeps-its-twists-to-itself",
                   test_level_keeps_its_twists_to_itself);
  g_test_add_func ("/new-game/the-starting-length", test_the_starting_length);
  g_test_add_func ("/new-game/custom-takes-a-level-without-its-quota",
                   test_custom_takes_a_level_without_its_quota);
  return g_test_run ();
}
