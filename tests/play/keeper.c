/* Saved games, replays, rewinds and races, through the director that the window uses. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "engine/error.h"
#include "engine/record-text.h"
#include "play/director.h"
#include "play/files.h"
#include "play/levels.h"
#include "play/progress.h"
#include "play/rounds.h"
#include "play/scores.h"
#include "play/store.h"
#include "support.h"

static SnakeDirector *
launch (GSettings *settings)
{
  SnakeDirector *director = snake_director_new (settings, &(SnakeLaunch){ 0 });

  g_assert_true (snake_director_resume (director, NULL));
  return director;
}

static void
quit (SnakeDirector *director)
{
  g_assert_true (snake_director_shut_down (director, NULL));
  g_object_unref (director);
}

static SnakeMatch *
match_of (SnakeDirector *director)
{
  return snake_director_get_match (director);
}

static const SnakeGame *
game_of (SnakeDirector *director)
{
  return snake_match_get_game (match_of (director));
}

/* Sweeping is slow, but safe wherever the food falls, and it leaves the record sound. */
static void
eat (SnakeDirector *director, int foods)
{
  snake_director_proceed (director);
  while (game_of (director)->players[0].eaten < foods) {
    snake_match_steer (match_of (director), 0, sweep (game_of (director)));
    snake_match_beat (match_of (director));
  }
}

static guint
count_scores (GSettings *settings)
{
  g_autoptr (GVariant) scores = g_settings_get_value (settings, "scores");

  return g_variant_n_children (scores);
}

static gboolean
has_replay (SnakeDirector *director, guint64 id)
{
  g_autoptr (GFile) file = snake_keeper_get_replay (snake_director_get_keeper (director), id);

  return g_file_query_exists (file, NULL);
}

static void
test_resume_scores_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeDirector *director = launch (settings);
  guint64 checksum = 0;

  eat (director, 2);
  checksum = snake_game_checksum (game_of (director));
  quit (director);

  director = launch (settings);
  g_assert_cmpint (snake_match_get_phase (match_of (director)), ==, SNAKE_PHASE_PAUSED);
  g_assert_cmpuint (snake_game_checksum (game_of (director)), ==, checksum);
  eat (director, 3);
  run_to_end (match_of (director));
  g_assert_true (has_replay (director, snake_match_get_record (match_of (director))->label.id));
  quit (director);

  director = launch (settings);
  g_assert_cmpint (snake_match_get_phase (match_of (director)), ==, SNAKE_PHASE_READY);
  g_assert_cmpuint (count_scores (settings), ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (settings).games, ==, 1);
  g_assert_cmpuint (snake_progress_get_totals (settings).eaten, ==,
                    snake_progress_get_totals (settings).longest - 4);
  quit (director);
}

static void
test_options_leave_the_save_alone (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeDirector *director = launch (settings);

  eat (director, 1);
  quit (director);

  director = snake_director_new (settings, &(SnakeLaunch){ .rules = { .columns = 30 } });
  snake_director_resume (director, NULL);
  g_assert_cmpint (game_of (director)->steps, ==, 0);
  eat (director, 2);
  run_to_end (match_of (director));
  quit (director);

  director = launch (settings);
  g_assert_cmpint (game_of (director)->players[0].eaten, ==, 1);
  quit (director);
}

static void
test_damaged_save_is_set_aside (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "snake", NULL);
  g_autoptr (GFile) save = snake_store_get_save_file ("saved.snake");
  SnakeDirector *director = snake_director_new (settings, &(SnakeLaunch){ 0 });
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) files = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (g_file_peek_path (save), "[Snake Record]\nversion=1\n", -1, NULL);
  g_assert_false (snake_director_resume (director, &error));
  g_assert_error (error, SNAKE_ERROR, SNAKE_ERROR_CUT_SHORT);
  files = g_dir_open (folder, 0, NULL);
  g_assert_true (g_str_has_prefix (g_dir_read_name (files), "damaged-"));
  g_assert_null (g_dir_read_name (files));
  quit (director);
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
  SnakeDirector *director = launch (settings);
  int troubles = 0;

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  g_file_set_contents (folder, "a file, where the folder should be", -1, NULL);
  g_signal_connect_swapped (snake_director_get_keeper (director), "trouble",
                            G_CALLBACK (count_trouble), &troubles);
  eat (director, 3);
  snake_match_pause (match_of (director));
  g_assert_false (has_replay (director, 1));
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpint (troubles, ==, 1);
  quit (director);
  g_assert_cmpuint (count_scores (settings), ==, 1);
}

static void
test_replays_leave_with_their_scores (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeDirector *director = launch (settings);
  guint64 worst = snake_match_get_record (match_of (director))->label.id;
  g_autoptr (GVariant) setup = snake_setup_of (snake_match_get_record (match_of (director)));
  guint64 latest = 0;

  for (int game = 0; game <= SNAKE_TABLE_SIZE; game++) {
    g_assert_cmpint (has_replay (director, worst), ==, game > 0);
    latest = snake_match_get_record (match_of (director))->label.id;
    eat (director, game == 0 ? 1 : 2);
    snake_director_new_game (director);
  }
  g_assert_false (has_replay (director, worst));
  g_assert_true (has_replay (director, latest));
  snake_keeper_clear_table (snake_director_get_keeper (director), setup);
  g_assert_false (has_replay (director, latest));
  quit (director);
}

static void
test_rewind_is_practice (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeDirector *director = launch (settings);
  g_autoptr (GVariant) before = NULL;
  g_autoptr (GVariant) after = NULL;
  int steps = 0;

  eat (director, 2);
  g_assert_false (snake_director_can_rewind (director));
  run_to_end (match_of (director));
  steps = game_of (director)->steps;
  before = g_settings_get_value (settings, "scores");

  snake_director_rewind (director);
  g_assert_cmpint (game_of (director)->steps, ==, MAX (1, steps - 3000 / 150));
  eat (director, game_of (director)->players[0].eaten + 2);
  run_to_end (match_of (director));
  after = g_settings_get_value (settings, "scores");
  g_assert_cmpvariant (before, after);

  snake_director_new_game (director);
  g_assert_true (snake_match_is_ranked (match_of (director)));
  quit (director);
}

static void
test_race_and_replay_cost_nothing (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeDirector *director = launch (settings);
  SnakeRecord *ghost = wander_record (classic_rules (20, 20), NULL, 3, 100);
  guint64 own = 0;
  guint64 race = 0;

  eat (director, 1);
  own = snake_game_checksum (game_of (director));

  snake_director_race (director, ghost);
  g_assert_cmpint (game_of (director)->items.foods[0], ==,
                   snake_match_get_ghost (match_of (director))->game->items.foods[0]);
  g_assert_true (snake_match_get_record (match_of (director))->label.aids & SNAKE_AID_KNOWN_FOOD);
  eat (director, 1);
  g_assert_cmpint (snake_match_get_ghost (match_of (director))->game->steps, ==,
                   MIN (100, game_of (director)->steps));
  race = snake_game_checksum (game_of (director));

  snake_director_watch (director, wander_record (classic_rules (9, 9), NULL, 4, 50));
  run_to_end (match_of (director));
  quit (director);

  director = launch (settings);
  g_assert_cmpuint (snake_game_checksum (game_of (director)), ==, race);
  snake_director_leave (director);
  g_assert_cmpuint (snake_game_checksum (game_of (director)), ==, own);
  g_assert_cmpuint (count_scores (settings), ==, 2);
  quit (director);
}

static void
test_nothing_is_saved_before_the_first_step (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) save = snake_store_get_save_file ("saved.snake");
  SnakeDirector *director = NULL;

  g_settings_set_boolean (settings, "step-by-step", TRUE);
  director = launch (settings);
  snake_director_proceed (director);
  snake_director_new_game (director);
  snake_director_proceed (director);
  quit (director);
  g_assert_false (g_file_query_exists (save, NULL));
  g_assert_cmpuint (snake_progress_get_totals (settings).games, ==, 0);
}

static void
test_new_game_spares_a_hidden_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeDirector *director = launch (settings);

  eat (director, 1);
  snake_director_watch_computer (director);
  snake_director_new_game (director);
  g_assert_cmpint (snake_director_get_layer (director), ==, SNAKE_LAYER_OWN);
  g_assert_cmpint (game_of (director)->players[0].eaten, ==, 1);
  quit (director);
}

static void
test_a_level_follows_preferences_and_is_recorded (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_data_dir (), "out.snake", NULL);
  g_autoptr (SnakeLevel) level = snake_levels_load (1);
  g_autoptr (SnakeRecord) record = NULL;
  SnakeDirector *director = snake_director_new (settings, &(SnakeLaunch){ .record_file = file });

  g_mkdir_with_parents (g_get_user_data_dir (), 0700);
  snake_director_play_level (director, level);
  g_settings_set_int (settings, "step-ms", 800);
  snake_director_proceed (director);
  quit (director);

  record = snake_load_record (file, NULL, NULL, NULL);
  g_assert_cmpstr (record->level->tiles, ==, level->tiles);
  g_assert_cmpint (record->rules.step_ms, ==, 800);
  g_assert_cmpint (record->steps, ==, 1);
}

static void
test_versus_goes_to_three_across_quits (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeDirector *director = NULL;

  g_settings_set_string (settings, "mode", "versus");
  g_settings_set_string (settings, "player-2", "person");
  for (int round = 1; round <= SNAKE_ROUNDS_TO_WIN; round++) {
    director = launch (settings);
    snake_director_proceed (director);
    snake_match_steer (match_of (director), 0, SNAKE_UP);
    run_to_end (match_of (director));
    g_assert_cmpint (
        snake_rounds_won (snake_match_get_record (match_of (director)), game_of (director), 1), ==,
        round);
    g_assert_cmpint (snake_director_redeal (director), ==, round == SNAKE_ROUNDS_TO_WIN);
    quit (director);
  }

  director = launch (settings);
  g_assert_false (snake_match_is_under_way (match_of (director)));
  g_assert_cmpuint (count_scores (settings), ==, 0);
  quit (director);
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
