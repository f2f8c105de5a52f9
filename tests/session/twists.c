/* Twists as a player meets them: chosen, steered, saved, scored, rewound and raced. */
#include "ai/bot.h"
#include "session/next.h"
#include "storage/file-io.h"
#include "support.h"

static SnakeModel *
launch_mode (GSettings *settings, const char *mode)
{
  g_settings_set_string (settings, "mode", mode);
  return launch (settings, NULL);
}

/* Presses the keys that the computer would. */
static void
play_to (SnakeModel *model, int bites)
{
  const SnakeGame *game = game_of (model);
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_AUTOPILOT, game, 0, 1);

  snake_session_proceed (session_of (model));
  while (game->items.n_eaten < bites) {
    SnakeDirection direction = snake_bot_choose (bot, game);

    if (direction != SNAKE_NO_DIRECTION)
      snake_session_steer (session_of (model), 0, direction);
    snake_match_beat (match_of (model));
    g_assert_false (game->over);
  }
}

static void
test_a_whole_game (gconstpointer id)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_mode (settings, id);
  g_autoptr (GFile) file = NULL;
  SnakeRecord *replay = NULL;
  guint64 checksum = 0;
  int score = 0;

  play_to (model, 3);
  checksum = snake_game_checksum (game_of (model));
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, checksum);
  play_to (model, 5);
  run_to_end (match_of (model));
  score = snake_game_get_score (game_of (model));
  checksum = snake_game_checksum (game_of (model));
  g_assert_cmpint (score, >=, 50);
  g_assert_cmpint (best_of (model), ==, score);

  wait_for_writes (snake_model_get_storage (model));
  file = snake_record_folder_get_replay (snake_match_get_record (match_of (model))->info.id);
  replay = snake_load_record (file, NULL, NULL, NULL);
  g_assert_cmpuint (replay->checksum, ==, checksum);

  snake_session_rewind (session_of (model));
  g_assert_false (game_of (model)->over);
  g_assert_cmpint (game_of (model)->steps, <, replay->steps);

  snake_session_race (session_of (model), replay);
  play_to (model, 2);
  g_assert_cmpuint (snake_game_checksum (snake_match_get_ghost (match_of (model))->game), ==,
                    snake_game_checksum (game_of (model)));
  quit (model);
}

static void
test_twin_drops_turns_meant_for_the_old_head (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_mode (settings, "twin");
  const SnakeGame *game = game_of (model);

  feed (game);
  snake_session_proceed (session_of (model));
  while (game->players[0].eaten == 0)
    snake_match_beat (match_of (model));
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  snake_match_beat (match_of (model));
  g_assert_nonnull (find_event (game, SNAKE_EVENT_SWAPPED));
  g_assert_cmpint (snake_match_get_aim (match_of (model), 0), ==, SNAKE_LEFT);
  kill_program (model);
}

static void
test_together_is_one_score_and_no_rounds (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = NULL;
  const SnakeGame *game = NULL;

  g_settings_set_boolean (settings, "together", TRUE);
  g_settings_set_string (settings, "player-2", "person");
  g_settings_set_string (settings, "player-3", "clever");
  model = launch_mode (settings, "versus");
  game = game_of (model);
  g_assert_cmpint (game->rules.seats, ==, 2);

  move_food (game, game->board.next[head_of (game, 1)][game->players[1].heading]);
  snake_session_proceed (session_of (model));
  run_to_end (match_of (model));
  g_assert_cmpint (game->players[1].score, >, 0);
  g_assert_cmpint (best_of (model), ==, game->players[0].score + game->players[1].score);
  g_assert_cmpint (snake_next_for_match (match_of (model)), ==, SNAKE_NEXT_PLAY_AGAIN);
  kill_program (model);
}

static void
test_senseless_mixes_in_the_settings_are_not_played (void)
{
  static const char *const ids[] = { "twin", "statues", "feast", NULL };
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = NULL;

  g_settings_set_strv (settings, "twists", ids);
  g_settings_set_strv (settings, "versus-twists", ids);
  model = launch_mode (settings, "custom");
  g_assert_cmpint (game_of (model)->rules.twists, ==, snake_twists_find_bit ("twin") | TWIST_FEAST);
  snake_session_choose_mode (session_of (model), snake_mode_find ("versus"));
  g_assert_cmpint (game_of (model)->rules.twists, ==, TWIST_FEAST);
  quit (model);
}

static void
test_a_level_with_no_room_for_the_image_gives_way (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = NULL;

  g_settings_set_strv (settings, "twists", (const char *[]){ "mirror", NULL });
  g_settings_set_int (settings, "custom-level", 1);
  model = launch_mode (settings, "custom");
  g_assert_null (snake_match_get_record (match_of (model))->level);
  g_object_set (snake_model_get_settings (model), "custom-level", 2, NULL);
  g_assert_cmpint (snake_match_get_record (match_of (model))->info.level_number, ==, 2);
  quit (model);
}

static void
test_new_poison_games_are_deadly (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch_mode (settings, "poison");

  g_assert_true (game_of (model)->rules.deadly_poison);
  quit (model);
}

static void
test_a_surprise_is_always_another_twist (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  int seen = 0;

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    snake_session_choose_surprise (session_of (model));
    seen |= game_of (model)->rules.twists;
  }
  for (int i = 0; i < 50; i++) {
    int before = game_of (model)->rules.twists;

    snake_session_choose_surprise (session_of (model));
    g_assert_cmpint (game_of (model)->rules.twists, !=, before);
  }
  g_assert_cmpint (seen, ==, snake_twists_get_all ());
  quit (model);
}

int
main (int argc, char **argv)
{
  static const char *const ids[] = { "twin", "wings", "mirror", "statues", "keys", "crates" };

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    g_autofree char *path = g_strconcat ("/twists/a-whole-game/", ids[i], NULL);

    g_test_add_data_func (path, ids[i], test_a_whole_game);
  }
  g_test_add_func ("/twists/twin-drops-turns-meant-for-the-old-head",
                   test_twin_drops_turns_meant_for_the_old_head);
  g_test_add_func ("/twists/together-is-one-score-and-no-rounds",
                   test_together_is_one_score_and_no_rounds);
  g_test_add_func ("/twists/senseless-mixes-in-the-settings-are-not-played",
                   test_senseless_mixes_in_the_settings_are_not_played);
  g_test_add_func ("/twists/a-level-with-no-room-for-the-image-gives-way",
                   test_a_level_with_no_room_for_the_image_gives_way);
  g_test_add_func ("/twists/new-poison-games-are-deadly", test_new_poison_games_are_deadly);
  g_test_add_func ("/twists/a-surprise-is-always-another-twist",
                   test_a_surprise_is_always_another_twist);
  return g_test_run ();
}
