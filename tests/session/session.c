#include "session/session.h"
#include "ai/bot.h"
#include "storage/progress.h"
#include "storage/score-store.h"
#include "support.h"

static const SnakeGame *
game_of (SnakeSession *session)
{
  return snake_match_get_game (snake_session_get_match (session));
}

static int
stored_best (SnakeSession *session)
{
  g_autoptr (GVariant) setup =
      snake_setup_of (snake_match_get_record (snake_session_get_match (session)));

  return snake_scores_get_best (snake_session_get_settings (session), setup, 0);
}

static void
test_rules_wait_for_the_next_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeSession) session = snake_session_new (settings, &(SnakeLaunch){ 0 });

  g_settings_set_int (settings, "columns", 30);
  g_assert_cmpint (game_of (session)->rules.columns, ==, 30);

  snake_session_proceed (session);
  g_settings_set_int (settings, "columns", 12);
  g_assert_cmpint (game_of (session)->rules.columns, ==, 30);
  g_assert_cmpint (game_of (session)->steps, ==, 1);

  snake_session_new_game (session);
  g_assert_cmpint (game_of (session)->rules.columns, ==, 12);
}

static void
test_options_yield_to_a_new_preference (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeSession) session =
      snake_session_new (settings, &(SnakeLaunch){ .rules = { .columns = 9, .rows = 11 } });

  g_assert_cmpint (game_of (session)->rules.columns, ==, 9);
  g_assert_cmpint (g_settings_get_int (settings, "columns"), ==, 20);
  g_settings_set_int (settings, "columns", 30);
  g_assert_cmpint (game_of (session)->rules.columns, ==, 30);
  g_assert_cmpint (game_of (session)->rules.rows, ==, 11);
}

static void
test_best_is_stored_at_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeSession) session = snake_session_new (settings, &(SnakeLaunch){ 0 });

  feed (game_of (session));
  snake_session_proceed (session);
  g_assert_cmpint (stored_best (session), ==, 10);
  g_assert_cmpint (snake_session_get_score_to_beat (session), ==, 0);

  snake_session_new_game (session);
  g_assert_cmpint (snake_session_get_score_to_beat (session), ==, 10);
}

static void
test_clearing_a_level_leads_to_the_next (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeSession) session = snake_session_new (
      settings, &(SnakeLaunch){ .mode = snake_mode_find ("maze"), .has_seed = TRUE });
  SnakeMatch *match = snake_session_get_match (session);
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_RUTHLESS, game_of (session), 0, 1);

  snake_session_proceed (session);
  while (!game_of (session)->over) {
    snake_match_steer (match, 0, snake_bot_choose (bot, game_of (session)));
    snake_match_beat (match);
  }
  g_assert_true (snake_progress_has_cleared (settings, 1));
  g_assert_false (snake_progress_has_cleared (settings, 2));
  g_assert_cmpint (g_settings_get_int (settings, "level"), ==, 2);

  snake_session_proceed (session);
  g_assert_cmpint (snake_match_get_record (snake_session_get_match (session))->info.level_number,
                   ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/session/rules-wait-for-the-next-game", test_rules_wait_for_the_next_game);
  g_test_add_func ("/session/options-yield-to-a-new-preference",
                   test_options_yield_to_a_new_preference);
  g_test_add_func ("/session/best-is-stored-at-once", test_best_is_stored_at_once);
  g_test_add_func ("/session/clearing-a-level-leads-to-the-next",
                   test_clearing_a_level_leads_to_the_next);
  return g_test_run ();
}
