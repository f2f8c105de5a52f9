#include "play/director.h"
#include "ai/pilot.h"
#include "play/progress.h"
#include "play/scores.h"
#include "support.h"

static const SnakeGame *
game_of (SnakeDirector *director)
{
  return snake_match_get_game (snake_director_get_match (director));
}

static int
stored_best (SnakeDirector *director)
{
  g_autoptr (GVariant) setup =
      snake_setup_of (snake_match_get_record (snake_director_get_match (director)));

  return snake_scores_get_best (snake_director_get_settings (director), setup, 0);
}

static void
test_rules_wait_for_the_next_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeDirector) director = snake_director_new (settings, &(SnakeLaunch){ 0 });

  g_settings_set_int (settings, "columns", 30);
  g_assert_cmpint (game_of (director)->rules.columns, ==, 30);

  snake_director_proceed (director);
  g_settings_set_int (settings, "columns", 12);
  g_assert_cmpint (game_of (director)->rules.columns, ==, 30);
  g_assert_cmpint (game_of (director)->steps, ==, 1);

  snake_director_new_game (director);
  g_assert_cmpint (game_of (director)->rules.columns, ==, 12);
}

static void
test_options_yield_to_a_new_preference (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeDirector) director =
      snake_director_new (settings, &(SnakeLaunch){ .rules = { .columns = 9, .rows = 11 } });

  g_assert_cmpint (game_of (director)->rules.columns, ==, 9);
  g_assert_cmpint (g_settings_get_int (settings, "columns"), ==, 20);
  g_settings_set_int (settings, "columns", 30);
  g_assert_cmpint (game_of (director)->rules.columns, ==, 30);
  g_assert_cmpint (game_of (director)->rules.rows, ==, 11);
}

static void
test_best_is_stored_at_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeDirector) director = snake_director_new (settings, &(SnakeLaunch){ 0 });

  feed (game_of (director));
  snake_director_proceed (director);
  g_assert_cmpint (stored_best (director), ==, 10);
  g_assert_cmpint (snake_director_get_score_to_beat (director), ==, 0);

  snake_director_new_game (director);
  g_assert_cmpint (snake_director_get_score_to_beat (director), ==, 10);
}

static void
test_clearing_a_level_leads_to_the_next (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeDirector) director = snake_director_new (
      settings, &(SnakeLaunch){ .mode = snake_mode_find ("maze"), .has_seed = TRUE });
  SnakeMatch *match = snake_director_get_match (director);
  g_autoptr (SnakePilot) pilot = snake_pilot_new (SNAKE_DRIVER_RUTHLESS, game_of (director), 0, 1);

  snake_director_proceed (director);
  while (!game_of (director)->over) {
    snake_match_steer (match, 0, snake_pilot_choose (pilot, game_of (director)));
    snake_match_beat (match);
  }
  g_assert_true (snake_progress_has_cleared (settings, 1));
  g_assert_false (snake_progress_has_cleared (settings, 2));
  g_assert_cmpint (g_settings_get_int (settings, "level"), ==, 2);

  snake_director_proceed (director);
  g_assert_cmpint (snake_match_get_record (snake_director_get_match (director))->label.level_number,
                   ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/director/rules-wait-for-the-next-game", test_rules_wait_for_the_next_game);
  g_test_add_func ("/director/options-yield-to-a-new-preference",
                   test_options_yield_to_a_new_preference);
  g_test_add_func ("/director/best-is-stored-at-once", test_best_is_stored_at_once);
  g_test_add_func ("/director/clearing-a-level-leads-to-the-next",
                   test_clearing_a_level_leads_to_the_next);
  return g_test_run ();
}
