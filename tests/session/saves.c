/* Saved games, replays, rewinds and races, through the session that the window uses. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "engine/error.h"
#include "formats/record-text.h"
#include "modes/levels.h"
#include "modes/rounds.h"
#include "session/session.h"
#include "storage/file-io.h"
#include "storage/progress.h"
#include "storage/record-writer.h"
#include "storage/score-store.h"
#include "support.h"

static SnakeSession *
launch (GSettings *settings)
{
  SnakeSession *session = snake_session_new (settings, &(SnakeLaunch){ 0 });

  g_assert_true (snake_session_resume (session, NULL));
  return session;
}

static void
quit (SnakeSession *session)
{
  g_assert_true (snake_session_shut_down (session, NULL));
  g_object_unref (session);
}

static SnakeMatch *
match_of (SnakeSession *session)
{
  return snake_session_get_match (session);
}

static const SnakeGame *
game_of (SnakeSession *session)
{
  return snake_match_get_game (match_of (session));
}

/* Sweeping is slow, but safe wherever the food falls, and it leaves the record sound. */
static void
eat (SnakeSession *session, int foods)
{
  snake_session_proceed (session);
  while (game_of (session)->players[0].eaten < foods) {
    snake_match_steer (match_of (session), 0, sweep (game_of (session)));
    snake_match_beat (match_of (session));
  }
}

static guint
count_scores (GSettings *settings)
{
  g_autoptr (GVariant) scores = g_settings_get_value (settings, "scores");

  return g_variant_n_children (scores);
}

static gboolean
has_replay (SnakeSession *session, guint64 id)
{
  g_autoptr (GFile) file = snake_keeper_get_replay (snake_session_get_keeper (session), id);

  return g_file_query_exists (file, NULL);
}

static void
test_resume_scores_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeSession *session = launch (settings);
  guint64 checksum = 0;

  eat (session, 2);
  checksum = snake_game_checksum (game_of (session));
  quit (session);

  session = launch (settings);
  g_assert_cmpint (snake_match_get_phase (match_of (session)), ==, SNAKE_PHASE_PAUSED);
  g_assert_cmpuint (snake_game_checksum (game_of (session)), ==, checksum);
  eat (session, 3);
  run_to_end (match_of (session));
  g_assert_true (has_replay (session, snake_match_get_record (match_of (session))->info.id));
  quit (session);

  session = launch (settings);
  g_assert_cmpint (snake_match_get_phase (match_of (session)), ==, SNAKE_PHASE_READY);
  g_assert_cmpuint (count_scores (settings), ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (settings).games, ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (settings).eaten, ==,
                    snake_progress_get_totals (settings).longest - 4);
  quit (session);
}

static void
test_options_leave_the_save_alone (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeSession *session = launch (settings);

  eat (session, 1);
  quit (session);

  session = snake_session_new (settings, &(SnakeLaunch){ .rules = { .columns = 30 } });
  snake_session_resume (session, NULL);
  g_assert_cmpint (game_of (session)->steps, ==, 0);
  eat (session, 2);
  run_to_end (match_of (session));
  quit (session);

  session = launch (settings);
  g_assert_cmpint (game_of (session)->players[0].eaten, ==, 1);
  quit (session);
}

static void
test_damaged_save_is_set_aside (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "snake", NULL);
  g_autoptr (GFile) save = snake_store_get_save_file ("saved.snake");
  SnakeSession *session = snake_session_new (settings, &(SnakeLaunch){ 0 });
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) files = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (g_file_peek_path (save), "[Snake Record]\nversion=1\n", -1, NULL);
  g_assert_false (snake_session_resume (session, &error));
  g_assert_error (error, SNAKE_ERROR, SNAKE_ERROR_CUT_SHORT);
  files = g_dir_open (folder, 0, NULL);
  g_assert_true (g_str_has_prefix (g_dir_read_name (files), "damaged-"));
  g_assert_null (g_dir_read_name (files));
  quit (session);
}

static void
count_trouble (int *count)
{
  (*count)++;
}

static void
test_cannot_save (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "snake", NULL);
  SnakeSession *session = launch (settings);
  int troubles = 0;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_file_set_contents (folder, "a file, where the folder should be", -1, NULL);
  g_signal_connect_swapped (snake_session_get_keeper (session), "trouble",
                            G_CALLBACK (count_trouble), &troubles);
  eat (session, 3);
  snake_match_pause (match_of (session));
  g_assert_false (has_replay (session, 1));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpint (troubles, ==, 1);
  quit (session);
  g_assert_cmpuint (count_scores (settings), ==, 1);
}

static void
test_replays_leave_with_their_scores (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeSession *session = launch (settings);
  guint64 worst = snake_match_get_record (match_of (session))->info.id;
  g_autoptr (GVariant) setup = snake_setup_of (snake_match_get_record (match_of (session)));
  guint64 latest = 0;

  for (int game = 0; game <= SNAKE_TABLE_SIZE; game++) {
    g_assert_cmpint (has_replay (session, worst), ==, game > 0);
    latest = snake_match_get_record (match_of (session))->info.id;
    eat (session, game == 0 ? 1 : 2);
    snake_session_new_game (session);
  }
  g_assert_false (has_replay (session, worst));
  g_assert_true (has_replay (session, latest));
  snake_keeper_clear_table (snake_session_get_keeper (session), setup);
  g_assert_false (has_replay (session, latest));
  quit (session);
}

static void
test_rewind_is_practice (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeSession *session = launch (settings);
  g_autoptr (GVariant) before = NULL;
  g_autoptr (GVariant) after = NULL;
  int steps = 0;

  eat (session, 2);
  g_assert_false (snake_session_can_rewind (session));
  run_to_end (match_of (session));
  steps = game_of (session)->steps;
  before = g_settings_get_value (settings, "scores");

  snake_session_rewind (session);
  g_assert_cmpint (game_of (session)->steps, ==, MAX (1, steps - 3000 / 150));
  eat (session, game_of (session)->players[0].eaten + 2);
  run_to_end (match_of (session));
  after = g_settings_get_value (settings, "scores");
  g_assert_cmpvariant (before, after);

  snake_session_new_game (session);
  g_assert_true (snake_match_is_ranked (match_of (session)));
  quit (session);
}

static void
test_race_and_replay_cost_nothing (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeSession *session = launch (settings);
  SnakeRecord *ghost = wander_record (classic_rules (20, 20), NULL, 3, 100);
  guint64 own = 0;
  guint64 race = 0;

  eat (session, 1);
  own = snake_game_checksum (game_of (session));

  snake_session_race (session, ghost);
  g_assert_cmpint (game_of (session)->items.foods[0], ==,
                   snake_match_get_ghost (match_of (session))->game->items.foods[0]);
  g_assert_true (snake_match_get_record (match_of (session))->info.aids & SNAKE_AID_KNOWN_FOOD);
  eat (session, 1);
  g_assert_cmpint (snake_match_get_ghost (match_of (session))->game->steps, ==,
                   MIN (100, game_of (session)->steps));
  race = snake_game_checksum (game_of (session));

  snake_session_watch (session, wander_record (classic_rules (9, 9), NULL, 4, 50));
  run_to_end (match_of (session));
  quit (session);

  session = launch (settings);
  g_assert_cmpuint (snake_game_checksum (game_of (session)), ==, race);
  snake_session_leave (session);
  g_assert_cmpuint (snake_game_checksum (game_of (session)), ==, own);
  g_assert_cmpuint (count_scores (settings), ==, 2);
  quit (session);
}

static void
test_nothing_is_saved_before_the_first_step (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) save = snake_store_get_save_file ("saved.snake");
  SnakeSession *session = NULL;

  g_settings_set_boolean (settings, "step-by-step", TRUE);
  session = launch (settings);
  snake_session_proceed (session);
  snake_session_new_game (session);
  snake_session_proceed (session);
  quit (session);
  g_assert_false (g_file_query_exists (save, NULL));
  g_assert_cmpuint (snake_progress_get_totals (settings).games, ==, 0);
}

static void
test_new_game_spares_a_hidden_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeSession *session = launch (settings);

  eat (session, 1);
  snake_session_watch_computer (session);
  snake_session_new_game (session);
  g_assert_cmpint (snake_session_get_layer (session), ==, SNAKE_LAYER_OWN);
  g_assert_cmpint (game_of (session)->players[0].eaten, ==, 1);
  quit (session);
}

static void
test_a_level_follows_preferences_and_is_recorded (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "out.snake", NULL);
  g_autoptr (SnakeLevel) level = snake_levels_load (1);
  g_autoptr (SnakeRecord) record = NULL;
  SnakeSession *session = snake_session_new (settings, &(SnakeLaunch){ .record_file = file });

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  snake_session_play_level (session, level);
  g_settings_set_int (settings, "step-ms", 800);
  snake_session_proceed (session);
  quit (session);

  record = snake_load_record (file, NULL, NULL, NULL);
  g_assert_cmpstr (record->level->tiles, ==, level->tiles);
  g_assert_cmpint (record->rules.step_ms, ==, 800);
  g_assert_cmpint (record->steps, ==, 1);
}

static void
test_versus_goes_to_three_across_quits (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeSession *session = NULL;

  g_settings_set_string (settings, "mode", "versus");
  g_settings_set_string (settings, "player-2", "person");
  for (int round = 1; round <= SNAKE_ROUNDS_TO_WIN; round++) {
    session = launch (settings);
    snake_session_proceed (session);
    snake_match_steer (match_of (session), 0, SNAKE_UP);
    run_to_end (match_of (session));
    g_assert_cmpint (
        snake_rounds_won (snake_match_get_record (match_of (session)), game_of (session), 1), ==,
        round);
    g_assert_cmpint (snake_session_redeal (session), ==, round == SNAKE_ROUNDS_TO_WIN);
    quit (session);
  }

  session = launch (settings);
  g_assert_false (snake_match_is_under_way (match_of (session)));
  g_assert_cmpuint (count_scores (settings), ==, 0);
  quit (session);
}

/* Two snakes that take different ways get the same food, unless one of them is lying on it. */
static void
test_race_has_the_same_food (void)
{

  for (guint64 seed = 0; seed < 100; seed++) {
    g_autoptr (SnakeGame) swept = new_game (classic_rules (20, 20), seed);
    g_autoptr (SnakeGame) hunted = new_game (classic_rules (20, 20), seed);
    SnakeRandom random = { seed };

    while (swept->players[0].eaten < 3)
      snake_game_step (swept, &(SnakeDirection){ sweep (swept) });
    while (!hunted->over && hunted->players[0].eaten < 3)
      snake_game_step (hunted, &(SnakeDirection){ wander (hunted, 0, &random) });

    g_assert_true (hunted->over || swept->items.foods[0] == hunted->items.foods[0] ||
                   hunted->board.cells[swept->items.foods[0]].kind == SNAKE_CELL_BODY ||
                   swept->board.cells[hunted->items.foods[0]].kind == SNAKE_CELL_BODY);
  }
}

static void
test_oversized_file (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "huge.snake", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_file_set_contents (path, "", 0, NULL);
  g_assert_cmpint (truncate (path, SNAKE_RECORD_MAX_BYTES + 1), ==, 0);
  g_assert_null (snake_load_record (file, NULL, NULL, &error));
  g_assert_error (error, SNAKE_ERROR, SNAKE_ERROR_TOO_LARGE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/keeper/resume-scores-once", test_resume_scores_once);
  g_test_add_func ("/keeper/options-leave-the-save-alone", test_options_leave_the_save_alone);
  g_test_add_func ("/keeper/damaged-save-is-set-aside", test_damaged_save_is_set_aside);
  g_test_add_func ("/keeper/cannot-save", test_cannot_save);
  g_test_add_func ("/keeper/replays-leave-with-their-scores", test_replays_leave_with_their_scores);
  g_test_add_func ("/keeper/rewind-is-practice", test_rewind_is_practice);
  g_test_add_func ("/keeper/race-and-replay-cost-nothing", test_race_and_replay_cost_nothing);
  g_test_add_func ("/keeper/nothing-is-saved-before-the-first-step",
                   test_nothing_is_saved_before_the_first_step);
  g_test_add_func ("/keeper/new-game-spares-a-hidden-game", test_new_game_spares_a_hidden_game);
  g_test_add_func ("/keeper/a-level-follows-preferences-and-is-recorded",
                   test_a_level_follows_preferences_and_is_recorded);
  g_test_add_func ("/keeper/versus-goes-to-three-across-quits",
                   test_versus_goes_to_three_across_quits);
  g_test_add_func ("/keeper/race-has-the-same-food", test_race_has_the_same_food);
  g_test_add_func ("/keeper/oversized-file", test_oversized_file);
  return g_test_run ();
}
