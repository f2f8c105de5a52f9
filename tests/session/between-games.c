/* Every way from one game to the next. */
#include "modes/race.h"
#include "session/new-game.h"
#include "session/next.h"
#include "storage/file-io.h"
#include "support.h"

static void
choose (SnakeModel *model, const char *mode)
{
  snake_session_choose_mode (session_of (model), snake_mode_find (mode));
}

static gboolean
is_waiting (SnakeModel *model, const char *mode)
{
  return snake_session_find_game (session_of (model), snake_mode_find (mode)) != NULL;
}

static SnakePhase
phase_of (SnakeModel *model)
{
  return snake_match_get_phase (match_of (model));
}

static void
test_each_mode_keeps_its_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  guint64 classic = 0;
  guint64 feast = 0;

  eat (model, 2);
  classic = snake_game_checksum (game_of (model));
  choose (model, "feast");
  g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_READY);
  g_assert_cmpint (game_of (model)->rules.twists, ==, TWIST_FEAST);
  eat (model, 1);
  feast = snake_game_checksum (game_of (model));
  choose (model, "maze");
  kill_program (model);

  model = launch (settings, NULL);
  g_assert_nonnull (snake_match_get_record (match_of (model))->level);
  g_assert_true (is_waiting (model, "classic") && is_waiting (model, "feast"));
  g_assert_false (is_waiting (model, "maze"));
  choose (model, "classic");
  g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_PAUSED);
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, classic);
  snake_session_new_game (session_of (model));
  choose (model, "feast");
  g_assert_false (snake_session_can_undo (session_of (model)));
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, feast);
  quit (model);

  model = launch (settings, NULL);
  g_assert_false (is_waiting (model, "classic"));
  quit (model);
}

static void
test_a_released_save_of_any_mode_comes_back (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GFile) file = snake_get_data_file ("saved.snake");
  g_autoptr (SnakeRecord) record = circling_record (20, 10);
  SnakeModel *model = NULL;

  g_strlcpy (record->info.mode, "custom", sizeof record->info.mode);
  snake_make_parent_folder (file);
  snake_save_record (file, record, NULL);

  model = launch (settings, NULL);
  eat (model, 1);
  kill_program (model);

  model = launch (settings, NULL);
  choose (model, "custom");
  g_assert_cmpuint (snake_game_checksum (game_of (model)), ==, record->checksum);
  quit (model);
}

static void
test_waiting_games_are_scored_where_nothing_is_saved (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, &(SnakeLaunch){ .rules = { .rows = 12 } });

  for (int foods = 2; foods > 0; foods--) {
    snake_session_new_game (session_of (model));
    eat (model, foods);
  }
  choose (model, "feast");
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpuint (count_scores (model), ==, 2);
  quit (model);
}

static void
test_only_a_known_board_starts_at_once (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  snake_session_proceed (session_of (model));
  run_to_end (match_of (model));
  snake_session_proceed (session_of (model));
  g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_RUNNING);

  g_settings_set_int (settings, "step-ms", 60);
  run_to_end (match_of (model));
  snake_session_proceed (session_of (model));
  g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_READY);
  quit (model);
}

static void
test_new_rules_are_offered (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  g_autoptr (SnakeRecord) changed = NULL;

  eat (model, 1);
  g_assert_null (snake_session_preview_changes (session_of (model)));
  snake_session_choose_difficulty (session_of (model), &snake_difficulties[2]);
  changed = snake_session_preview_changes (session_of (model));
  g_assert_cmpint (changed->rules.columns, ==, 40);
  g_assert_cmpint (game_of (model)->rules.columns, ==, 20);
  quit (model);
}

static void
test_a_difficulty_outranks_the_options (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, &(SnakeLaunch){ .rules = { 9, 9, 999 } });

  snake_session_choose_difficulty (session_of (model), &snake_difficulties[1]);
  g_assert_true (snake_difficulty_of (snake_match_get_record (match_of (model))) ==
                 &snake_difficulties[1]);
  quit (model);
}

static void
test_a_resumed_game_counts_in (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  snake_session_proceed (session_of (model));
  snake_session_pause (session_of (model));
  snake_session_proceed (session_of (model));
  for (int count = 3; count > 0; count--) {
    g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_COUNTDOWN);
    snake_match_beat (match_of (model));
  }
  g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_RUNNING);
  g_assert_cmpint (game_of (model)->steps, ==, 1);

  snake_session_pause (session_of (model));
  snake_session_proceed (session_of (model));
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_RUNNING);
  snake_match_beat (match_of (model));
  g_assert_cmpint (snake_game_get_course (game_of (model), 0), ==, SNAKE_UP);
  quit (model);
}

static void
test_peaceful_can_be_finished (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  eat (model, 1);
  g_assert_false (snake_match_can_finish (match_of (model)));
  choose (model, "peaceful");
  eat (model, 2);
  snake_match_finish (match_of (model));
  g_assert_cmpint (snake_next_for_match (match_of (model)), ==, SNAKE_NEXT_PLAY_AGAIN);
  quit (model);

  model = launch (settings, NULL);
  g_assert_cmpint (phase_of (model), ==, SNAKE_PHASE_READY);
  g_assert_cmpint (best_of (model), ==, 20);
  quit (model);
}

static void
test_a_friends_ghost_is_raced_and_kept (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  SnakeRecord *ghost = wander_record (classic_rules (20, 20), NULL, 3, 100);
  int ghost_score = ghost->score;

  ghost->info = (SnakeRecordInfo){ "classic", .aids = SNAKE_AID_COMPUTER,
                                   .drivers = { SNAKE_DRIVER_AUTOPILOT } };
  snake_session_race (session_of (model), ghost);
  g_assert_false (snake_match_is_watched (match_of (model)));
  eat (model, 1);
  quit (model);

  model = launch (settings, NULL);
  ghost = snake_match_get_ghost (match_of (model))->record;
  g_assert_cmpint (ghost->score, ==, ghost_score);
  g_assert_cmpint (snake_race_get_result (game_of (model), ghost), <, 0);
  quit (model);
}

static void
test_who_wins_a_race (void)
{
  SnakeGame game = { .players = { { .score = 50 } }, .elapsed_ms = 9000, .winner = SNAKE_NO_SEAT };

  g_assert_cmpint (snake_race_get_result (&game, &(SnakeRecord){ .score = 40 }), >, 0);
  g_assert_cmpint (snake_race_get_result (&game, &(SnakeRecord){ .score = 50, .elapsed_ms = 1 }),
                   ==, 0);
  game.winner = 0;
  g_assert_cmpint (snake_race_get_result (&game, &(SnakeRecord){ .score = 50, .elapsed_ms = 9001 }),
                   >, 0);
  g_assert_cmpint (snake_race_get_result (&game, &(SnakeRecord){ .score = 50, .elapsed_ms = 8999 }),
                   <, 0);
}

static void
test_a_round_without_people_can_be_skipped (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = NULL;

  g_settings_set_string (settings, "player-3", "gentle");
  model = launch (settings, &(SnakeLaunch){ .mode = snake_mode_find ("versus"), .has_seed = TRUE });
  snake_session_steer (session_of (model), 0, SNAKE_UP);
  while (!snake_player_has_crashed (&game_of (model)->players[0]))
    snake_match_beat (match_of (model));

  g_assert_cmpint (snake_next_for_match (match_of (model)), ==, SNAKE_NEXT_SKIP);
  snake_session_proceed (session_of (model));
  g_assert_cmpfloat (snake_match_get_speed (match_of (model)), >, 100 * SNAKE_HURRIED_SPEED);
  run_to_end (match_of (model));
  g_assert_cmpint (snake_next_for_match (match_of (model)), ==, SNAKE_NEXT_ROUND);
  quit (model);
}

static int
get_distance_to_food (const SnakeGame *game, int seat)
{
  g_autofree int *distances = g_new0 (int, game->board.n_cells);
  g_autofree int *queue = g_new (int, game->board.n_cells);
  int n_queued = 1;

  queue[0] = head_of (game, seat);
  for (int i = 0; i < n_queued; i++) {
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = game->board.next[queue[i]][direction];

      if (snake_board_traits (&game->board, next)->is_solid || distances[next] != 0)
        continue;
      distances[next] = distances[queue[i]] + 1;
      if (snake_board_traits (&game->board, next)->is_bite)
        return distances[next];
      queue[n_queued++] = next;
    }
  }
  g_assert_not_reached ();
}

static void
test_versus_starts_fairly (void)
{
  static const int sizes[][2] = { { 8, 8 }, { 9, 13 }, { 20, 20 }, { 40, 25 }, { 200, 8 } };
  g_autoptr (GSettings) backing = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (backing);

  for (int i = 0; i < 900; i++) {
    SnakeLaunch options = { { sizes[i % 5][0], sizes[i % 5][1] }, snake_mode_find ("versus") };
    g_autoptr (SnakeRecord) record = NULL;
    g_autoptr (SnakeGame) game = NULL;

    g_settings_set_string (backing, "player-3", i % 3 > 0 ? "clever" : "nobody");
    g_settings_set_string (backing, "player-4", i % 3 > 1 ? "clever" : "nobody");
    g_settings_set_int (backing, "versus-level", i < 450 ? 0 : i / 15 - 29);
    record = snake_new_game (snake_storage_get_settings (storage), &options);
    game = snake_record_start (record, NULL);

    g_assert_cmpint (head_of (game, 0) % game->board.columns, >,
                     head_of (game, 1) % game->board.columns);
    for (int seat = 1; seat < game->rules.seats; seat++)
      g_assert_cmpint (get_distance_to_food (game, seat), ==, get_distance_to_food (game, 0));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/between-games/each-mode-keeps-its-game", test_each_mode_keeps_its_game);
  g_test_add_func ("/between-games/a-released-save-of-any-mode-comes-back",
                   test_a_released_save_of_any_mode_comes_back);
  g_test_add_func ("/between-games/waiting-games-are-scored-where-nothing-is-saved",
                   test_waiting_games_are_scored_where_nothing_is_saved);
  g_test_add_func ("/between-games/only-a-known-board-starts-at-once",
                   test_only_a_known_board_starts_at_once);
  g_test_add_func ("/between-games/new-rules-are-offered", test_new_rules_are_offered);
  g_test_add_func ("/between-games/a-difficulty-outranks-the-options",
                   test_a_difficulty_outranks_the_options);
  g_test_add_func ("/between-games/a-resumed-game-counts-in", test_a_resumed_game_counts_in);
  g_test_add_func ("/between-games/peaceful-can-be-finished", test_peaceful_can_be_finished);
  g_test_add_func ("/between-games/a-friends-ghost-is-raced-and-kept",
                   test_a_friends_ghost_is_raced_and_kept);
  g_test_add_func ("/between-games/who-wins-a-race", test_who_wins_a_race);
  g_test_add_func ("/between-games/a-round-without-people-can-be-skipped",
                   test_a_round_without_people_can_be_skipped);
  g_test_add_func ("/between-games/versus-starts-fairly", test_versus_starts_fairly);
  return g_test_run ();
}
