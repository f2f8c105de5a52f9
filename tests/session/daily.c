#include "modes/daily.h"

#include "ai/bot.h"
#include "session/late-game.h"
#include "storage/days.h"
#include "storage/progress.h"
#include "storage/score-category.h"
#include "storage/streak.h"
#include "support.h"

#define PAST_DAY 739982 /* 1 January 2027 */
#define MAZE_DAY 740015

static const SnakeRecordInfo *
info_of (SnakeModel *model)
{
  return &snake_match_get_record (match_of (model))->info;
}

static SnakeModel *
launch_at (GSettings *settings, int day)
{
  SnakeModel *model = launch (settings, NULL);

  snake_session_choose_day (session_of (model), day);
  return model;
}

/* Leaves the game paused. */
static void
score_at_least (SnakeModel *model, int score)
{
  const SnakeGame *game = game_of (model);
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_CLEVER, game, 0, 1);

  snake_session_proceed (session_of (model));
  while (game->players[0].score < score) {
    g_assert_false (game->over);
    snake_match_steer (match_of (model), 0, snake_bot_choose (bot, game));
    if (snake_match_is_playing (match_of (model)))
      snake_match_beat (match_of (model));
  }
  snake_session_pause (session_of (model));
}

static int
target_of (int day, SnakeMedal medal)
{
  return snake_targets_for_day (day).scores[medal];
}

static int
streak_of (SnakeModel *model)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return snake_streak_get_length (store_of (model), now);
}

static void
test_a_medal_outlasts_its_game_and_its_table (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_at (settings, PAST_DAY);
  g_autofree char *category =
      snake_category_name_record (snake_match_get_record (match_of (model)));

  score_at_least (model, 10);
  g_assert_true (snake_days_get_result (store_of (model), PAST_DAY).is_played);
  g_assert_cmpint (snake_days_get_result (store_of (model), PAST_DAY).medal, ==, SNAKE_MEDAL_NONE);
  score_at_least (model, target_of (PAST_DAY, SNAKE_MEDAL_SILVER));
  snake_score_store_clear (scores_of (model), category);
  kill_program (model);

  model = launch (settings, NULL);
  g_assert_cmpint (snake_days_get_result (store_of (model), PAST_DAY).medal, ==,
                   SNAKE_MEDAL_SILVER);
  quit (model);
}

static void
test_a_late_game_leaves_today_alone (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_at (settings, snake_daily_get_today ());
  int today = info_of (model)->day;
  guint64 own_id = info_of (model)->id;
  guint64 late_id = 0;

  snake_session_proceed (session_of (model));
  snake_match_beat (match_of (model));
  snake_session_choose_day (session_of (model), PAST_DAY);
  score_at_least (model, target_of (PAST_DAY, SNAKE_MEDAL_BRONZE));
  late_id = info_of (model)->id;
  quit (model);

  model = launch_at (settings, PAST_DAY);
  g_assert_cmpuint (info_of (model)->id, ==, late_id);
  g_assert_true (snake_session_is_late (session_of (model), match_of (model)));
  g_assert_true (snake_days_get_result (store_of (model), PAST_DAY).is_late);
  g_assert_false (snake_session_day_ends_guest (session_of (model), PAST_DAY));
  g_assert_true (snake_session_day_ends_guest (session_of (model), today));

  snake_session_choose_day (session_of (model), today);
  g_assert_cmpuint (info_of (model)->id, ==, own_id);
  g_assert_true (snake_match_is_under_way (match_of (model)));
  quit (model);
}

static void
test_only_today_feeds_the_streak (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_at (settings, snake_daily_get_today () - 1);

  score_at_least (model, 10);
  quit (model);
  model = launch (settings, NULL);
  g_assert_cmpint (streak_of (model), ==, 0);

  snake_session_choose_day (session_of (model), snake_daily_get_today ());
  score_at_least (model, 10);
  g_assert_cmpint (streak_of (model), ==, 1);
  g_assert_true (snake_days_get_result (store_of (model), info_of (model)->day).is_played);
  g_assert_false (snake_days_get_result (store_of (model), info_of (model)->day).is_late);
  quit (model);
}

static void
test_a_late_game_comes_again_with_its_food (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeRecord) expected = snake_daily_new_record (PAST_DAY);
  SnakeModel *model = launch_at (settings, PAST_DAY);

  score_at_least (model, 10);
  g_object_set (snake_model_get_settings (model), "step-by-step", TRUE, NULL);
  snake_session_new_game (session_of (model));
  g_assert_cmpint (info_of (model)->day, ==, PAST_DAY);
  g_assert_cmpint (info_of (model)->aids, ==, SNAKE_AID_STEP_BY_STEP);
  g_assert_cmpuint (snake_match_get_record (match_of (model))->seed, ==, expected->seed);

  score_at_least (model, target_of (PAST_DAY, SNAKE_MEDAL_BRONZE));
  g_assert_cmpint (snake_days_count_medals (store_of (model), SNAKE_MEDAL_BRONZE), ==, 1);
  quit (model);
}

static void
test_days_to_come_are_refused (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_at (settings, snake_daily_get_today () + 2);

  eat (model, 1);
  snake_session_choose_day (session_of (model), 0);
  snake_session_choose_day (session_of (model), G_MININT);
  g_assert_cmpstr (info_of (model)->mode, ==, "classic");
  quit (model);
}

static void
test_help_earns_nothing (void)
{
  const SnakeRecordInfo helps[] = {
    { .aids = SNAKE_AID_REWIND },
    { .aids = SNAKE_AID_COMPUTER },
    { .aids = SNAKE_AID_KNOWN_FOOD, .ghost = 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (helps); i++) {
    g_autoptr (GSettings) settings = new_settings ();
    SnakeModel *model = launch (settings, &(SnakeLaunch){ .has_seed = TRUE });
    SnakeRecord *record = snake_late_game_new (snake_model_get_settings (model), PAST_DAY);

    record->info.aids = helps[i].aids;
    record->info.ghost = helps[i].ghost;
    snake_session_restore (session_of (model), SNAKE_LAYER_GUEST, snake_match_new (record, NULL));
    score_at_least (model, target_of (PAST_DAY, SNAKE_MEDAL_BRONZE));
    g_assert_false (snake_days_get_result (store_of (model), PAST_DAY).is_played);
    quit (model);
  }
}

static void
test_a_maze_day_is_not_the_journey (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  SnakeRecord *record = snake_late_game_new (snake_model_get_settings (model), MAZE_DAY);
  int number = record->info.level_number;

  snake_session_restore (session_of (model), SNAKE_LAYER_GUEST, snake_match_new (record, NULL));
  score_at_least (model, 2 * SNAKE_FOOD_POINTS * record->level->quota);
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpint (info_of (model)->level_number, ==, number);
  g_assert_cmpint (game_of (model)->board.cells[0].kind, ==, SNAKE_CELL_WALL);
  snake_session_leave (session_of (model));
  g_assert_false (snake_progress_has_cleared (store_of (model), number));
  quit (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/daily/a-medal-outlasts-its-game-and-its-table",
                   test_a_medal_outlasts_its_game_and_its_table);
  g_test_add_func ("/daily/a-late-game-leaves-today-alone", test_a_late_game_leaves_today_alone);
  g_test_add_func ("/daily/only-today-feeds-the-streak", test_only_today_feeds_the_streak);
  g_test_add_func ("/daily/a-late-game-comes-again-with-its-food",
                   test_a_late_game_comes_again_with_its_food);
  g_test_add_func ("/daily/days-to-come-are-refused", test_days_to_come_are_refused);
  g_test_add_func ("/daily/help-earns-nothing", test_help_earns_nothing);
  g_test_add_func ("/daily/a-maze-day-is-not-the-journey", test_a_maze_day_is_not_the_journey);
  return g_test_run ();
}
