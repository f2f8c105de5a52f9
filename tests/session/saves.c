/* Saved games, replays, rewinds and races. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#include "engine/error.h"
#include "formats/record-text.h"
#include "modes/levels.h"
#include "modes/rounds.h"
#include "storage/file-io.h"
#include "storage/progress.h"
#include "storage/score-category.h"
#include "support.h"

static gboolean fail_renames;

/* This takes the place of the C library's, since no permission would stop a test run as root. */
int
rename (const char *old, const char *new)
{
  errno = EACCES;
  return fail_renames ? -1 : renameat (AT_FDCWD, old, AT_FDCWD, new);
}

static gboolean
has_replay (SnakeModel *model, guint64 id)
{
  g_autoptr (GFile) file = snake_record_folder_get_replay (id);

  wait_for_writes (snake_model_get_storage (model));
  return g_file_query_exists (file, NULL);
}

static guint64
id_of (SnakeModel *model)
{
  return snake_match_get_record (match_of (model))->info.id;
}

static void
test_resume_scores_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  guint64 checksum = 0;

  eat (model, 2);
  checksum = snake_game_checksum (game_of (model));
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpint (snake_match_get_phase (match_of (model)), ==, SNAKE_PHASE_PAUSED);
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, checksum);
  eat (model, 3);
  run_to_end (match_of (model));
  g_assert_true (has_replay (model, id_of (model)));
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpint (snake_match_get_phase (match_of (model)), ==, SNAKE_PHASE_READY);
  g_assert_cmpuint (count_scores (model), ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).games, ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).eaten, ==,
                    snake_progress_get_totals (store_of (model)).longest - 4);
  quit (model);
}

static void
test_options_leave_the_save_alone (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 1);
  quit (model);

  model = launch (settings, &(SnakeLaunch){ .rules = { .columns = 30 } });
  g_assert_cmpint (game_of (model)->steps, ==, 0);
  eat (model, 2);
  run_to_end (match_of (model));
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpint (game_of (model)->players[0].eaten, ==, 1);
  quit (model);
}

static void
test_damaged_save_is_set_aside (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "snake", NULL);
  g_autoptr (GFile) save = snake_get_data_file ("saved.snake");
  SnakeModel *model = snake_model_new (settings, &(SnakeLaunch){ 0 }, TRUE);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) files = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (g_file_peek_path (save), "[Snake Record]\nversion=1\n", -1, NULL);
  g_assert_false (snake_model_resume (model, &error));
  g_assert_true (g_str_has_prefix (error->message, "The replay is cut short"));
  files = g_dir_open (folder, 0, NULL);
  g_assert_true (g_str_has_prefix (g_dir_read_name (files), "damaged-"));
  g_assert_null (g_dir_read_name (files));
  quit (model);
}

/* The folder stays writable here, so only the guard keeps the next save off the damaged one. */
static void
test_a_save_that_cannot_be_set_aside_is_not_overwritten (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) save = snake_get_data_file ("saved.snake");
  g_autofree char *text = NULL;
  SnakeModel *model = snake_model_new (settings, &(SnakeLaunch){ 0 }, TRUE);

  snake_make_parent_folder (save);
  g_file_set_contents (g_file_peek_path (save), "precious", -1, NULL);
  fail_renames = TRUE;
  g_assert_false (snake_model_resume (model, NULL));
  fail_renames = FALSE;

  eat (model, 1);
  quit (model);
  g_file_get_contents (g_file_peek_path (save), &text, NULL, NULL);
  g_assert_cmpstr (text, ==, "precious");
}

static void
test_an_older_save_takes_nothing_away (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 1);
  quit (model);

  model = launch (settings, NULL);
  set_disk_full (TRUE);
  eat (model, 3);
  wait_for_writes (snake_model_get_storage (model));
  g_assert_cmpuint (notices_of (model), ==, SNAKE_NOTICE_FILES_FAILED);
  quit (model);
  set_disk_full (FALSE);

  model = launch (settings, NULL);
  g_assert_cmpint (game_of (model)->players[0].score, ==, 10);
  snake_session_new_game (session_of (model));
  g_assert_cmpint (best_of (model), ==, 30);
  g_assert_cmpuint (count_scores (model), ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).games, ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).eaten, ==, 3);
  quit (model);
}

static void
test_replays_come_back_with_the_room_for_them (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  for (int is_full = TRUE; is_full >= FALSE; is_full--) {
    guint64 id = id_of (model);

    set_disk_full (is_full);
    eat (model, 1);
    snake_session_new_game (session_of (model));
    g_assert_cmpint (has_replay (model, id), ==, !is_full);
  }
  quit (model);
}

static void
test_a_score_that_is_not_stored_costs_no_replay (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  g_autofree char *category =
      snake_category_name_record (snake_match_get_record (match_of (model)));
  guint64 id = id_of (model);

  eat (model, 1);
  snake_session_new_game (session_of (model));
  g_assert_true (has_replay (model, id));

  snake_store_stop_writing (store_of (model));
  snake_score_store_clear (scores_of (model), category);
  g_assert_true (has_replay (model, id));
  quit (model);
}

static void
test_a_kill_leaves_a_table_of_ten (void)
{
  g_autoptr (GSettings) settings = open_key_file ();
  const SnakeLaunch unsaved = { .rules = { .columns = 20 } };
  SnakeModel *model = launch (settings, &unsaved);
  g_autofree char *category =
      snake_category_name_record (snake_match_get_record (match_of (model)));
  g_autoptr (GArray) stored = NULL;

  for (int game = 0; game < SNAKE_TABLE_SIZE; game++) {
    eat (model, 1);
    snake_session_new_game (session_of (model));
  }
  eat (model, 2);
  kill_program (model);

  model = launch (settings, NULL);
  stored = snake_score_table_load (store_of (model), category);
  g_assert_cmpuint (stored->len, ==, SNAKE_TABLE_SIZE);
  g_assert_cmpint (g_array_index (stored, SnakeScore, 0).score, ==, 20);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).games, ==, SNAKE_TABLE_SIZE + 1);
  quit (model);
}

static void
test_a_killed_best_comes_back_with_its_game (void)
{
  g_autoptr (GSettings) settings = open_key_file ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 2);
  kill_program (model);

  model = launch (settings, NULL);
  g_assert_cmpint (game_of (model)->players[0].score, ==, 20);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).games, ==, 0);
  quit (model);
}

static void
test_replays_leave_with_their_scores (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  guint64 worst = id_of (model);
  g_autofree char *category =
      snake_category_name_record (snake_match_get_record (match_of (model)));
  guint64 latest = 0;

  for (int game = 0; game <= SNAKE_TABLE_SIZE; game++) {
    g_assert_cmpint (has_replay (model, worst), ==, game > 0);
    latest = id_of (model);
    eat (model, game == 0 ? 1 : 2);
    snake_session_new_game (session_of (model));
  }
  g_assert_false (has_replay (model, worst));
  g_assert_true (has_replay (model, latest));
  snake_score_store_clear (scores_of (model), category);
  g_assert_false (has_replay (model, latest));
  quit (model);
}

static void
test_rewind_is_practice (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  int best = 0;
  int steps = 0;

  eat (model, 2);
  g_assert_false (snake_session_can_rewind (session_of (model)));
  run_to_end (match_of (model));
  steps = game_of (model)->steps;
  best = best_of (model);

  snake_session_rewind (session_of (model));
  g_assert_cmpint (game_of (model)->steps, ==, MAX (1, steps - 3000 / 150));
  eat (model, game_of (model)->players[0].eaten + 2);
  run_to_end (match_of (model));
  g_assert_cmpint (best_of (model), ==, best);
  g_assert_cmpuint (count_scores (model), ==, 1);

  snake_session_new_game (session_of (model));
  g_assert_true (snake_match_is_ranked (match_of (model)));
  quit (model);
}

static void
test_race_and_replay_cost_nothing (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  SnakeRecord *ghost = wander_record (classic_rules (20, 20), NULL, 3, 100);
  guint64 own = 0;
  guint64 race = 0;

  eat (model, 1);
  own = snake_game_checksum (game_of (model));

  snake_session_race (session_of (model), ghost);
  g_assert_cmpint (game_of (model)->items.foods[0], ==,
                   snake_match_get_ghost (match_of (model))->game->items.foods[0]);
  g_assert_true (snake_match_get_record (match_of (model))->info.aids & SNAKE_AID_KNOWN_FOOD);
  eat (model, 1);
  g_assert_cmpint (snake_match_get_ghost (match_of (model))->game->steps, ==,
                   MIN (100, game_of (model)->steps));
  race = snake_game_checksum (game_of (model));

  snake_session_watch (session_of (model), wander_record (classic_rules (9, 9), NULL, 4, 50));
  run_to_end (match_of (model));
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, race);
  snake_session_leave (session_of (model));
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, own);
  g_assert_cmpuint (count_scores (model), ==, 2);
  quit (model);
}

static void
test_nothing_is_saved_before_the_first_step (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) save = snake_get_data_file ("saved.snake");
  SnakeModel *model = NULL;

  g_settings_set_boolean (settings, "step-by-step", TRUE);
  model = launch (settings, NULL);
  snake_session_proceed (session_of (model));
  snake_session_new_game (session_of (model));
  snake_session_proceed (session_of (model));
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).games, ==, 0);
  quit (model);
  g_assert_false (g_file_query_exists (save, NULL));
}

static void
test_new_game_spares_a_hidden_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 1);
  snake_session_watch_computer (session_of (model));
  snake_session_new_game (session_of (model));
  g_assert_cmpint (snake_session_get_layer (session_of (model)), ==, SNAKE_LAYER_OWN);
  g_assert_cmpint (game_of (model)->players[0].eaten, ==, 1);
  quit (model);
}

static void
test_a_level_follows_preferences_and_is_recorded (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "out.snake", NULL);
  g_autoptr (SnakeLevel) level = snake_levels_load (1);
  g_autoptr (SnakeRecord) record = NULL;
  SnakeModel *model = launch (settings, &(SnakeLaunch){ .record_file = file });

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  snake_session_play_level (session_of (model), level);
  g_settings_set_int (settings, "step-ms", 800);
  snake_session_proceed (session_of (model));
  quit (model);

  record = snake_load_record (file, NULL, NULL, NULL);
  g_assert_cmpstr (record->level->tiles, ==, level->tiles);
  g_assert_cmpint (record->rules.step_ms, ==, 800);
  g_assert_cmpint (record->steps, ==, 1);
}

static void
test_versus_goes_to_three_across_quits (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = NULL;

  g_settings_set_string (settings, "mode", "versus");
  g_settings_set_string (settings, "player-2", "person");
  for (int round = 1; round <= SNAKE_ROUNDS_TO_WIN; round++) {
    model = launch (settings, NULL);
    snake_session_proceed (session_of (model));
    snake_match_steer (match_of (model), 0, SNAKE_UP);
    run_to_end (match_of (model));
    g_assert_cmpint (
        snake_rounds_won (snake_match_get_record (match_of (model)), game_of (model), 1), ==,
        round);
    g_assert_cmpint (snake_match_is_under_way (match_of (model)), ==, round < SNAKE_ROUNDS_TO_WIN);
    quit (model);
  }

  model = launch (settings, NULL);
  g_assert_false (snake_match_is_under_way (match_of (model)));
  g_assert_cmpuint (count_scores (model), ==, 0);
  quit (model);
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
  g_test_add_func ("/saves/resume-scores-once", test_resume_scores_once);
  g_test_add_func ("/saves/options-leave-the-save-alone", test_options_leave_the_save_alone);
  g_test_add_func ("/saves/damaged-save-is-set-aside", test_damaged_save_is_set_aside);
  g_test_add_func ("/saves/a-save-that-cannot-be-set-aside-is-not-overwritten",
                   test_a_save_that_cannot_be_set_aside_is_not_overwritten);
  g_test_add_func ("/saves/an-older-save-takes-nothing-away",
                   test_an_older_save_takes_nothing_away);
  g_test_add_func ("/saves/replays-come-back-with-the-room-for-them",
                   test_replays_come_back_with_the_room_for_them);
  g_test_add_func ("/saves/a-score-that-is-not-stored-costs-no-replay",
                   test_a_score_that_is_not_stored_costs_no_replay);
  g_test_add_func ("/saves/a-kill-leaves-a-table-of-ten", test_a_kill_leaves_a_table_of_ten);
  g_test_add_func ("/saves/a-killed-best-comes-back-with-its-game",
                   test_a_killed_best_comes_back_with_its_game);
  g_test_add_func ("/saves/replays-leave-with-their-scores", test_replays_leave_with_their_scores);
  g_test_add_func ("/saves/rewind-is-practice", test_rewind_is_practice);
  g_test_add_func ("/saves/race-and-replay-cost-nothing", test_race_and_replay_cost_nothing);
  g_test_add_func ("/saves/nothing-is-saved-before-the-first-step",
                   test_nothing_is_saved_before_the_first_step);
  g_test_add_func ("/saves/new-game-spares-a-hidden-game", test_new_game_spares_a_hidden_game);
  g_test_add_func ("/saves/a-level-follows-preferences-and-is-recorded",
                   test_a_level_follows_preferences_and_is_recorded);
  g_test_add_func ("/saves/versus-goes-to-three-across-quits",
                   test_versus_goes_to_three_across_quits);
  g_test_add_func ("/saves/race-has-the-same-food", test_race_has_the_same_food);
  g_test_add_func ("/saves/oversized-file", test_oversized_file);
  return g_test_run ();
}
