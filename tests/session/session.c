/* Which match is on the board, and what comes next. */
#include "ai/bot.h"
#include "modes/daily.h"
#include "session/next.h"
#include "storage/file-io.h"
#include "storage/progress.h"
#include "storage/streak.h"
#include "support.h"

/* The date in the second is always one day on from the first. */
#define WEST "<-12>+12"
#define EAST "<+12>-12"

static const SnakeRecordInfo *
info_of (SnakeModel *model)
{
  return &snake_match_get_record (match_of (model))->info;
}

static int
get_score_to_beat (SnakeModel *model)
{
  return snake_score_recorder_get_score_to_beat (snake_model_get_score_recorder (model));
}

static void
test_rules_wait_for_the_next_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  g_settings_set_int (settings, "columns", 30);
  g_assert_cmpint (game_of (model)->rules.columns, ==, 30);

  snake_session_proceed (session_of (model));
  g_settings_set_int (settings, "columns", 12);
  g_assert_cmpint (game_of (model)->rules.columns, ==, 30);
  g_assert_cmpint (game_of (model)->steps, ==, 1);

  snake_session_new_game (session_of (model));
  g_assert_cmpint (game_of (model)->rules.columns, ==, 12);
  quit (model);
}

static void
test_options_yield_to_a_new_preference (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, &(SnakeLaunch){ .rules = { .columns = 9, .rows = 11 } });

  g_assert_cmpint (game_of (model)->rules.columns, ==, 9);
  g_assert_cmpint (g_settings_get_int (settings, "columns"), ==, 20);
  g_settings_set_int (settings, "columns", 30);
  g_assert_cmpint (game_of (model)->rules.columns, ==, 30);
  g_assert_cmpint (game_of (model)->rules.rows, ==, 11);
  quit (model);
}

static void
test_best_is_kept_at_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 1);
  g_assert_cmpint (best_of (model), ==, 10);
  g_assert_cmpint (get_score_to_beat (model), ==, 0);

  snake_session_new_game (session_of (model));
  g_assert_cmpint (get_score_to_beat (model), ==, 10);
  quit (model);
}

static void
test_clearing_a_level_leads_to_the_next (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, &(SnakeLaunch){ .mode = snake_mode_find ("maze") });
  SnakeMatch *match = match_of (model);
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_RUTHLESS, game_of (model), 0, 1);

  snake_session_proceed (session_of (model));
  while (!game_of (model)->over) {
    snake_match_steer (match, 0, snake_bot_choose (bot, game_of (model)));
    snake_match_beat (match);
  }
  wait_for_writes (snake_model_get_storage (model));
  g_assert_true (snake_progress_has_cleared (store_of (model), 1));
  g_assert_false (snake_progress_has_cleared (store_of (model), 2));
  g_assert_cmpint (g_settings_get_int (settings, "level"), ==, 2);
  g_assert_cmpint (snake_next_for_match (match_of (model)), ==, SNAKE_NEXT_LEVEL);

  snake_session_proceed (session_of (model));
  g_assert_cmpint (info_of (model)->level_number, ==, 2);
  g_assert_cmpint (snake_match_get_phase (match_of (model)), ==, SNAKE_PHASE_READY);
  quit (model);
}

static void
count (int *counter)
{
  (*counter)++;
}

/* The sanitizers watch this one: the match must outlive its own step. */
static void
test_a_listener_may_start_a_new_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  SnakeSession *session = session_of (model);
  int n_finished = 0;

  g_signal_connect_swapped (session, "finished", G_CALLBACK (count), &n_finished);
  g_signal_connect (session, "stepped", G_CALLBACK (snake_session_new_game), NULL);
  for (int game = 1; game <= 3; game++) {
    snake_session_steer (session, 0, SNAKE_UP);
    g_assert_cmpint (game_of (model)->steps, ==, 0);
    g_assert_cmpint (n_finished, ==, game);
  }
  quit (model);
}

static void
test_undo_brings_the_game_back (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  guint64 checksum = 0;

  g_assert_false (snake_session_can_undo (session_of (model)));
  eat (model, 2);
  checksum = snake_game_checksum (game_of (model));
  snake_session_new_game (session_of (model));
  snake_session_new_game (session_of (model));
  snake_session_undo (session_of (model));
  g_assert_cmpint (snake_match_get_phase (match_of (model)), ==, SNAKE_PHASE_PAUSED);
  kill_program (model);

  model = launch (settings, NULL);
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, checksum);
  eat (model, 4);
  snake_session_new_game (session_of (model));
  g_assert_cmpuint (count_scores (model), ==, 1);
  g_assert_cmpint (best_of (model), ==, 40);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).games, ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).eaten, ==, 4);
  quit (model);
}

static void
test_undo_outlasts_stray_keys (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 4);
  snake_session_new_game (session_of (model));
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  snake_session_new_game (session_of (model));
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  run_to_end (match_of (model));
  snake_session_undo (session_of (model));
  g_assert_cmpint (game_of (model)->players[0].eaten, ==, 4);

  snake_session_new_game (session_of (model));
  eat (model, 3);
  g_assert_false (snake_session_can_undo (session_of (model)));
  quit (model);
}

static void
test_undo_can_be_undone (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 4);
  snake_session_new_game (session_of (model));
  eat (model, 1);
  for (int i = 0; i < 3; i++) {
    snake_session_undo (session_of (model));
    g_assert_cmpint (game_of (model)->items.n_eaten, ==, i % 2 == 0 ? 4 : 1);
  }
  snake_session_new_game (session_of (model));
  snake_session_undo (session_of (model));
  g_assert_cmpint (game_of (model)->items.n_eaten, ==, 4);
  quit (model);
}

static void
test_undo_brings_the_chosen_level_back (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  snake_session_choose_mode (session_of (model), snake_mode_find ("maze"));
  snake_session_proceed (session_of (model));
  snake_match_beat (match_of (model));
  snake_session_choose_level (session_of (model), 5);
  snake_session_undo (session_of (model));
  g_assert_cmpint (snake_match_get_record (match_of (model))->info.level_number, ==, 1);
  g_assert_null (snake_session_preview_changes (session_of (model)));
  quit (model);
}

static void
test_undo_keeps_the_rounds_of_versus (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = NULL;

  g_settings_set_string (settings, "player-2", "person");
  model = launch (settings, &(SnakeLaunch){ .mode = snake_mode_find ("versus") });
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  run_to_end (match_of (model));
  snake_session_new_game (session_of (model));
  snake_session_undo (session_of (model));
  snake_session_proceed (session_of (model));
  g_assert_cmpint (info_of (model)->rounds_won[1], ==, 1);
  quit (model);
}

static void
test_the_record_is_of_the_game_that_was_played (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) file = snake_get_data_file ("out.snake");
  g_autoptr (SnakeRecord) record = NULL;
  SnakeModel *model = launch (settings, &(SnakeLaunch){ .record_file = file });
  int steps = 0;

  snake_make_parent_folder (file);
  eat (model, 1);
  steps = game_of (model)->steps;
  snake_session_new_game (session_of (model));
  quit (model);

  record = snake_load_record (file, NULL, NULL, NULL);
  g_assert_cmpint (record->steps, ==, steps);
}

static SnakeModel *
launch_daily_in_the_west (GSettings *settings)
{
  g_setenv ("TZ", WEST, TRUE);
  g_settings_set_string (settings, "mode", "daily");
  return launch (settings, NULL);
}

static void
test_a_start_card_does_not_outlast_its_day (void)
{
  for (int by_key = FALSE; by_key <= TRUE; by_key++) {
    g_autoptr (GSettings) settings = new_settings ();
    SnakeModel *model = launch_daily_in_the_west (settings);
    int yesterday = info_of (model)->day;

    g_setenv ("TZ", EAST, TRUE);
    if (by_key)
      snake_session_steer (session_of (model), 0, SNAKE_UP);
    else
      snake_session_proceed (session_of (model));
    g_assert_cmpint (info_of (model)->day, >, yesterday);
    g_assert_cmpint (game_of (model)->steps, ==, 0);
    quit (model);
  }
}

static void
take_a_bite (SnakeModel *model)
{
  const SnakeGame *game = game_of (model);
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_CLEVER, game, 0, 1);
  int eaten = game->players[0].eaten;

  snake_session_proceed (session_of (model));
  while (game->players[0].eaten == eaten) {
    snake_match_steer (match_of (model), 0, snake_bot_choose (bot, game));
    snake_match_beat (match_of (model));
  }
  snake_session_pause (session_of (model));
}

static void
test_a_bite_in_yesterdays_game_counts_today (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_daily_in_the_west (settings);
  g_autoptr (GDateTime) now = NULL;

  take_a_bite (model);
  g_setenv ("TZ", EAST, TRUE);
  take_a_bite (model);
  now = g_date_time_new_now_local ();
  g_assert_cmpint (snake_streak_get_length (store_of (model), now), ==, 2);
  quit (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/session/rules-wait-for-the-next-game", test_rules_wait_for_the_next_game);
  g_test_add_func ("/session/options-yield-to-a-new-preference",
                   test_options_yield_to_a_new_preference);
  g_test_add_func ("/session/best-is-kept-at-once", test_best_is_kept_at_once);
  g_test_add_func ("/session/clearing-a-level-leads-to-the-next",
                   test_clearing_a_level_leads_to_the_next);
  g_test_add_func ("/session/a-listener-may-start-a-new-game",
                   test_a_listener_may_start_a_new_game);
  g_test_add_func ("/session/undo-brings-the-game-back", test_undo_brings_the_game_back);
  g_test_add_func ("/session/undo-outlasts-stray-keys", test_undo_outlasts_stray_keys);
  g_test_add_func ("/session/undo-can-be-undone", test_undo_can_be_undone);
  g_test_add_func ("/session/undo-brings-the-chosen-level-back",
                   test_undo_brings_the_chosen_level_back);
  g_test_add_func ("/session/undo-keeps-the-rounds-of-versus",
                   test_undo_keeps_the_rounds_of_versus);
  g_test_add_func ("/session/the-record-is-of-the-game-that-was-played",
                   test_the_record_is_of_the_game_that_was_played);
  g_test_add_func ("/session/a-start-card-does-not-outlast-its-day",
                   test_a_start_card_does_not_outlast_its_day);
  g_test_add_func ("/session/a-bite-in-yesterdays-game-counts-today",
                   test_a_bite_in_yesterdays_game_counts_today);
  return g_test_run ();
}
