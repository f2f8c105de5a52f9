#include "ai/bot.h"
#include "modes/daily.h"
#include "modes/worlds.h"
#include "storage/days.h"
#include "storage/progress.h"
#include "storage/streak.h"
#include "support.h"

static void
note_earned (GString *told, const SnakeAchievement *achievement)
{
  g_string_append_printf (told, "%s ", achievement->id);
}

static void
listen_to (SnakeModel *model, GString *told)
{
  g_signal_connect_swapped (snake_model_get_achievement_recorder (model), "earned",
                            G_CALLBACK (note_earned), told);
}

static SnakeModel *
launch_small (GSettings *settings)
{
  SnakeModel *model = launch (settings, NULL);

  g_object_set (snake_model_get_settings (model), "columns", 8, "rows", 8, NULL);
  return model;
}

static SnakeModel *
launch_anew (void)
{
  g_autoptr (GSettings) settings = new_settings ();

  return launch_small (settings);
}

static void
run_into_danger (SnakeModel *model)
{
  snake_session_proceed (session_of (model));
  while (!snake_match_is_in_grace (match_of (model), 0))
    snake_match_beat (match_of (model));
}

/* Plays as a bot would, with a person's keys, up to @score. */
static void
play_well (SnakeModel *model, int score)
{
  g_autoptr (SnakeBot) hand = snake_bot_new (SNAKE_DRIVER_CLEVER, game_of (model), 0, 1);
  const SnakeGame *game = game_of (model);

  snake_session_proceed (session_of (model));
  while (!game->over && game->players[0].score < score) {
    if (game->interlude == NULL)
      snake_session_steer (session_of (model), 0, snake_bot_choose (hand, game));
    snake_match_beat (match_of (model));
  }
}

static void
test_close_call (void)
{
  SnakeModel *model = launch_anew ();

  run_into_danger (model);
  run_to_end (match_of (model));

  /* With time to think. */
  snake_session_new_game (session_of (model));
  run_into_danger (model);
  snake_session_pause (session_of (model));
  snake_session_proceed (session_of (model));
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  snake_match_beat (match_of (model));
  g_assert_cmpint (snake_game_get_course (game_of (model), 0), ==, SNAKE_UP);
  g_assert_false (progress_of (model, "close-call").is_earned);

  run_into_danger (model);
  snake_session_steer (session_of (model), 0, SNAKE_LEFT);
  g_assert_true (progress_of (model, "close-call").is_earned);
  quit (model);
}

static void
test_practice_and_watching_earn_none (void)
{
  SnakeModel *model = launch_anew ();
  g_autoptr (GVariant) before = NULL;
  g_autoptr (GVariant) after = NULL;

  snake_session_proceed (session_of (model));
  run_to_end (match_of (model));
  before = snake_store_get (store_of (model), "achievements");

  snake_session_rewind (session_of (model));
  eat (model, 20);
  snake_session_watch (session_of (model), snake_match_copy_record (match_of (model)));
  run_to_end (match_of (model));
  snake_session_watch_computer (session_of (model));
  while (game_of (model)->players[0].eaten < 20)
    snake_match_beat (match_of (model));
  snake_match_take_over (match_of (model));
  run_to_end (match_of (model));

  after = snake_store_get (store_of (model), "achievements");
  g_assert_cmpvariant (before, after);
  quit (model);
}

/* Plays a game to @foods, and returns its record. */
static SnakeRecord *
leave_ghost (SnakeModel *model, int foods)
{
  SnakeRecord *ghost = NULL;

  eat (model, foods);
  ghost = snake_match_copy_record (match_of (model));
  snake_session_new_game (session_of (model));
  return ghost;
}

static gboolean
race (SnakeModel *model, const SnakeRecord *ghost, int foods)
{
  snake_session_race (session_of (model), snake_record_copy (ghost, G_MAXINT));
  eat (model, foods);
  snake_session_leave (session_of (model));
  return progress_of (model, "ghost").is_earned;
}

static void
test_ghost (void)
{
  SnakeModel *model = launch_anew ();
  g_autoptr (SnakeRecord) weak = leave_ghost (model, 8);
  g_autoptr (SnakeRecord) own = leave_ghost (model, 9);
  g_autoptr (SnakeRecord) friends = snake_record_copy (own, G_MAXINT);

  g_assert_cmpint (weak->score, ==, 90);
  g_assert_cmpint (own->score, ==, 100);
  friends->info.id = 1;
  g_assert_false (race (model, weak, 20));
  g_assert_false (race (model, friends, 20));
  g_assert_false (race (model, own, 9));
  g_object_set (snake_model_get_settings (model), "step-by-step", TRUE, NULL);
  snake_session_race (session_of (model), snake_record_copy (own, G_MAXINT));
  while (game_of (model)->players[0].eaten < 10)
    snake_session_steer (session_of (model), 0, sweep (game_of (model)));
  g_assert_false (progress_of (model, "ghost").is_earned);
  g_object_set (snake_model_get_settings (model), "step-by-step", FALSE, NULL);

  g_assert_true (race (model, own, 10));
  g_assert_cmpint (progress_of (model, "long-snake").count, ==, 4 + 9);
  quit (model);
}

static void
test_every_twist (void)
{
  SnakeModel *model = launch_anew ();
  int n_tasted = 0;

  g_object_set (snake_model_get_settings (model), "columns", 14, "rows", 14, NULL);
  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    snake_session_choose_mode (session_of (model), snake_mode_find (twist->id));
    g_assert_false (progress_of (model, "every-twist").is_earned);
    play_well (model, 10);
    g_assert_cmpint (progress_of (model, "every-twist").count, ==, n_tasted);
    for (int games = twist == snake_twists ? 2 : 1; games > 0; games--) {
      snake_session_new_game (session_of (model));
      play_well (model, 100);
    }
    g_assert_cmpint (progress_of (model, "every-twist").count, ==, ++n_tasted);
  }
  g_assert_true (progress_of (model, "every-twist").is_earned);
  quit (model);
}

static void
test_journey (void)
{
  SnakeModel *model = launch_anew ();
  SnakeStore *store = store_of (model);

  for (int number = 2; number <= SNAKE_N_WORLDS * SNAKE_LEVELS_PER_WORLD; number++) {
    if (number % SNAKE_LEVELS_PER_WORLD != 1) {
      snake_progress_set_cleared (store, number);
      snake_progress_add_stars (store, number, 7);
    }
  }
  g_assert_cmpint (progress_of (model, "world").count, ==, 9);
  g_assert_cmpint (progress_of (model, "world-stars").count, ==, 27);

  snake_session_choose_mode (session_of (model), snake_mode_find ("maze"));
  play_well (model, G_MAXINT);
  g_assert_true (progress_of (model, "world").is_earned);
  g_assert_cmpint (progress_of (model, "journey").count, ==, 55);

  snake_progress_add_stars (store, 1, 7);
  g_assert_true (progress_of (model, "world-stars").is_earned);
  for (int i = 1; i < SNAKE_N_WORLDS; i++) {
    g_assert_false (progress_of (model, "journey").is_earned);
    snake_progress_set_cleared (store, snake_world_get_first_level (&snake_worlds[i]));
  }
  g_assert_true (progress_of (model, "journey").is_earned);
  quit (model);
}

static void
test_daily (void)
{
  SnakeModel *model = launch_anew ();
  int today = snake_daily_get_today ();

  for (int day = today - 6; day < today; day++) {
    snake_streak_add_day (store_of (model), day);
    snake_days_add_result (store_of (model), day, SNAKE_MEDAL_SILVER, FALSE);
  }
  g_assert_cmpint (progress_of (model, "streak").count, ==, 6);
  g_assert_false (progress_of (model, "gold-medal").is_earned);

  snake_session_choose_mode (session_of (model), snake_mode_find ("daily"));
  play_well (model, 10);
  snake_days_add_result (store_of (model), today - 9, SNAKE_MEDAL_GOLD, TRUE);
  g_assert_true (progress_of (model, "streak").is_earned);
  g_assert_true (progress_of (model, "gold-medal").is_earned);
  quit (model);
}

static void
test_a_run_outlasts_a_launch (void)
{
  g_autoptr (GSettings) settings = open_key_file ();
  g_autoptr (GString) told = g_string_new (NULL);
  SnakeModel *model = launch_small (settings);

  snake_session_choose_mode (session_of (model), snake_mode_find ("peaceful"));
  eat (model, 39);
  quit (model);

  model = launch (settings, NULL);
  listen_to (model, told);
  g_assert_cmpint (progress_of (model, "peaceful").count, ==, 39);
  eat (model, 40);
  g_assert_true (progress_of (model, "peaceful").is_earned);

  /* The corners were earned in the first launch, whose game did not end. */
  g_assert_cmpstr (told->str, ==, "four-corners peaceful ");
  snake_session_new_game (session_of (model));
  snake_session_undo (session_of (model));
  eat (model, 41);
  g_assert_cmpstr (told->str, ==, "four-corners peaceful ");
  quit (model);
}

static void
test_killed_in_mid_game (void)
{
  g_autoptr (GSettings) settings = open_key_file ();
  SnakeModel *model = launch_small (settings);

  run_into_danger (model);
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  kill_program (model);

  model = launch (settings, NULL);
  g_assert_true (progress_of (model, "close-call").is_earned);
  quit (model);
}

static void
test_strange_values (void)
{
  SnakeModel *model = launch_anew ();
  g_autoptr (GVariant) stored = NULL;
  g_autoptr (GDateTime) date = NULL;
  int value = 0;

  snake_store_set (store_of (model), "achievements",
                   g_variant_new_parsed ("@a{s(ix)} {'later': (7, 8), 'long-snake': (-5, 0),"
                                         "'twin': (2147483647, 0), 'keys': (0, %x)}",
                                         G_MAXINT64));
  eat (model, 1);

  stored = snake_store_get (store_of (model), "achievements");
  g_assert_true (g_variant_lookup (stored, "later", "(ix)", &value, NULL));
  g_assert_cmpint (value, ==, 7);
  g_assert_cmpint (progress_of (model, "long-snake").count, ==, 5);
  g_assert_cmpint (progress_of (model, "twin").count, ==, 19);
  date = g_date_time_new_from_unix_local (progress_of (model, "keys").date);
  g_assert_nonnull (date);
  quit (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/achievements/close-call", test_close_call);
  g_test_add_func ("/achievements/practice-and-watching-earn-none",
                   test_practice_and_watching_earn_none);
  g_test_add_func ("/achievements/ghost", test_ghost);
  g_test_add_func ("/achievements/every-twist", test_every_twist);
  g_test_add_func ("/achievements/journey", test_journey);
  g_test_add_func ("/achievements/daily", test_daily);
  g_test_add_func ("/achievements/a-run-outlasts-a-launch", test_a_run_outlasts_a_launch);
  g_test_add_func ("/achievements/killed-in-mid-game", test_killed_in_mid_game);
  g_test_add_func ("/achievements/strange-values", test_strange_values);
  return g_test_run ();
}
