/* Earning and keeping the stars of the journey. */
#include "ai/bot.h"
#include "storage/progress.h"
#include "support.h"

static const SnakeLaunch *
journey (void)
{
  static SnakeLaunch options;

  options.mode = snake_mode_find ("maze");
  return &options;
}

static const SnakeJudge *
judge_of (SnakeModel *model)
{
  return snake_star_recorder_get_judge (snake_model_get_star_recorder (model));
}

static void
step (SnakeModel *model, SnakeDirection direction)
{
  int steps = game_of (model)->steps;

  snake_session_steer (session_of (model), 0, direction);
  while (game_of (model)->steps == steps)
    snake_match_beat (match_of (model));
}

static void
circle (SnakeModel *model, int laps)
{
  for (int i = 0; i < 4 * laps; i++)
    step (model, (SNAKE_RIGHT + i) % SNAKE_N_DIRECTIONS);
}

static void
clear_level (SnakeModel *model)
{
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_RUTHLESS, game_of (model), 0, 1);

  while (!game_of (model)->over)
    step (model, snake_bot_choose (bot, game_of (model)));
  g_assert_cmpint (game_of (model)->winner, ==, 0);
}

static void
test_stars_are_won_and_never_lost (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, journey ());

  circle (model, 20);
  clear_level (model);
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 1);

  snake_session_choose_level (session_of (model), 1);
  clear_level (model);
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 7);

  snake_session_choose_level (session_of (model), 1);
  circle (model, 20);
  clear_level (model);
  quit (model);

  model = launch (settings, journey ());
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 7);
  g_assert_cmpint (snake_progress_count_stars (store_of (model), 1, 10), ==, 3);
  g_assert_cmpint (snake_progress_count_stars (store_of (model), 2, 10), ==, 0);
  quit (model);
}

static void
test_a_resumed_game_keeps_its_detours (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = NULL;
  int detours = 0;

  g_settings_set_string (settings, "mode", "maze");
  model = launch (settings, NULL);
  circle (model, 5);
  detours = snake_judge_get_detours (judge_of (model));
  g_assert_cmpint (detours, >, 0);
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpint (snake_judge_get_detours (judge_of (model)), ==, detours);
  quit (model);
}

static void
test_aided_games_earn_none (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, journey ());

  while (!game_of (model)->over)
    step (model, SNAKE_RIGHT);
  snake_session_rewind (session_of (model));
  snake_session_proceed (session_of (model));
  clear_level (model);
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 0);

  snake_session_watch_computer (session_of (model));
  run_to_end (match_of (model));
  g_assert_cmpint (game_of (model)->winner, ==, 0);
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 0);
  quit (model);

  model = launch (settings, &(SnakeLaunch){ .mode = journey ()->mode, .has_seed = TRUE });
  clear_level (model);
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 0);
  quit (model);
}

static void
test_an_earlier_clear_is_judged_by_its_replay (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, journey ());

  clear_level (model);
  snake_store_set (store_of (model), "level-stars", g_variant_new_parsed ("@a{iy} {}"));
  snake_store_set (store_of (model), "credited-version", g_variant_new_int32 (0));
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 1);
  quit (model);

  model = launch (settings, NULL);
  while (g_settings_get_int (settings, "credited-version") == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (snake_progress_get_stars (store_of (model), 1), ==, 7);
  quit (model);
}

static void
test_a_level_can_be_chosen_from_anywhere (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 1);
  snake_session_watch_computer (session_of (model));
  snake_session_choose_level (session_of (model), 1);
  g_assert_cmpint (snake_judge_get_level (judge_of (model)), ==, 1);
  g_assert_nonnull (snake_session_find_game (session_of (model), snake_mode_find ("classic")));

  /* Choosing the level that is under way goes back to that game. */
  circle (model, 1);
  snake_session_choose_mode (session_of (model), snake_mode_find ("classic"));
  snake_session_choose_level (session_of (model), 1);
  g_assert_cmpint (game_of (model)->steps, ==, 4);

  snake_session_choose_level (session_of (model), 2);
  g_assert_cmpint (snake_judge_get_level (judge_of (model)), ==, 2);
  g_assert_true (snake_session_can_undo (session_of (model)));
  quit (model);
}

static void
test_start_counts_in_on_a_level_with_twists (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, journey ());

  snake_session_proceed (session_of (model));
  g_assert_cmpint (snake_match_get_phase (match_of (model)), ==, SNAKE_PHASE_RUNNING);
  snake_session_choose_level (session_of (model), 31);
  snake_session_proceed (session_of (model));
  g_assert_cmpint (snake_match_get_phase (match_of (model)), ==, SNAKE_PHASE_COUNTDOWN);
  quit (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/session/stars/stars-are-won-and-never-lost",
                   test_stars_are_won_and_never_lost);
  g_test_add_func ("/session/stars/a-resumed-game-keeps-its-detours",
                   test_a_resumed_game_keeps_its_detours);
  g_test_add_func ("/session/stars/aided-games-earn-none", test_aided_games_earn_none);
  g_test_add_func ("/session/stars/an-earlier-clear-is-judged-by-its-replay",
                   test_an_earlier_clear_is_judged_by_its_replay);
  g_test_add_func ("/session/stars/a-level-can-be-chosen-from-anywhere",
                   test_a_level_can_be_chosen_from_anywhere);
  g_test_add_func ("/session/stars/start-counts-in-on-a-level-with-twists",
                   test_start_counts_in_on_a_level_with_twists);
  return g_test_run ();
}
