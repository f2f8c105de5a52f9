/* What the player has chosen reaches the next game. */
#include "session/new-game.h"
#include "support.h"

static SnakeRecord *
new_record (GSettings *settings, const char *mode)
{
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);

  return snake_new_game (snake_storage_get_settings (storage),
                         &(SnakeLaunch){ .mode = snake_mode_find (mode) });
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
  g_test_add_func ("/choices/the-starting-length", test_the_starting_length);
  g_test_add_func ("/choices/custom-takes-a-level-without-its-quota",
                   test_custom_takes_a_level_without_its_quota);
  return g_test_run ();
}
