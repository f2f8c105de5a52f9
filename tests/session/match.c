#include "ai/progress.h"
#include "support.h"

#define MS G_TIME_SPAN_MILLISECOND
#define NEVER (-1)
#define COUNT_IN_MS 1200

static gint64 now;

static SnakeMatch *
new_match_of (SnakeRecord *record)
{
  SnakeMatch *match = snake_match_new (record, NULL);

  now = 0;
  snake_match_use_clock (match, &now);
  return match;
}

/* The head starts at (6, 10) and steps every 100 ms. */
static SnakeMatch *
new_match (void)
{
  SnakeRules rules = classic_rules (20, 20);

  return new_match_of (snake_record_new (&rules, NULL, 1));
}

static void
wait_ms (SnakeMatch *match, int milliseconds)
{
  gint64 end = now + milliseconds * MS;

  while (snake_match_get_deadline (match) != NEVER && snake_match_get_deadline (match) <= end) {
    now = MAX (now, snake_match_get_deadline (match));
    snake_match_beat (match);
  }
  now = end;
}

static void
assert_head (SnakeMatch *match, int x, int y)
{
  const SnakeGame *game = snake_match_get_game (match);

  g_assert_cmpint (head_of (game, 0), ==, cell_at (game, x, y));
}

static void
log_phase (SnakeMatch *match, GParamSpec *pspec, GString *log)
{
  g_string_append_printf (log, "%d", snake_match_get_phase (match));
}

static void
test_phases (void)
{
  g_autoptr (SnakeMatch) match = new_match ();
  g_autoptr (GString) log = g_string_new (NULL);
  g_autofree char *expected = g_strdup_printf (
      "%d%d%d%d%d%d%d", SNAKE_PHASE_RUNNING, SNAKE_PHASE_PAUSED, SNAKE_PHASE_COUNTDOWN,
      SNAKE_PHASE_COUNTDOWN, SNAKE_PHASE_COUNTDOWN, SNAKE_PHASE_RUNNING, SNAKE_PHASE_ENDED);

  g_signal_connect (match, "notify::phase", G_CALLBACK (log_phase), log);
  snake_match_pause (match);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_READY);
  g_assert_cmpint (snake_match_get_deadline (match), ==, NEVER);

  snake_match_play (match);
  snake_match_play (match);
  assert_head (match, 7, 10);
  snake_match_pause (match);
  g_assert_cmpint (snake_match_get_deadline (match), ==, NEVER);

  snake_match_play (match);
  wait_ms (match, 5000);
  snake_match_play (match);
  snake_match_pause (match);
  g_assert_cmpint (snake_match_get_deadline (match), ==, NEVER);
  g_assert_cmpstr (log->str, ==, expected);
}

static void
test_turn_starts (void)
{
  g_autoptr (SnakeMatch) match = new_match ();

  snake_match_steer (match, 0, SNAKE_UP);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_RUNNING);
  assert_head (match, 6, 9);
}

static void
test_queue (void)
{
  static const SnakeDirection keys[] = {
    SNAKE_RIGHT, SNAKE_LEFT,              /* a repeat and a reversal of the course */
    SNAKE_UP,    SNAKE_UP,   SNAKE_DOWN,  /* and of the queued turn */
    SNAKE_LEFT,  SNAKE_UP,   SNAKE_RIGHT, /* one too many */
  };
  g_autoptr (SnakeMatch) match = new_match ();

  snake_match_play (match);
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    snake_match_steer (match, 0, keys[i]);
  assert_head (match, 7, 10);
  g_assert_cmpint (snake_match_get_aim (match, 0), ==, SNAKE_UP);

  wait_ms (match, 100);
  assert_head (match, 7, 9);
  wait_ms (match, 100);
  assert_head (match, 6, 9);
  wait_ms (match, 200);
  assert_head (match, 6, 7);
}

static void
test_pause_stores_no_turns (void)
{
  g_autoptr (SnakeMatch) match = new_match ();

  snake_match_play (match);
  wait_ms (match, 90);
  snake_match_pause (match);
  snake_match_steer (match, 0, SNAKE_UP);
  wait_ms (match, 5000);
  g_assert_cmpfloat_with_epsilon (snake_match_get_progress (match, now), 0.9, 1e-9);

  snake_match_play (match);
  wait_ms (match, COUNT_IN_MS + 99);
  assert_head (match, 7, 10);
  wait_ms (match, 1);
  assert_head (match, 8, 10);
}

static SnakeMatch *
new_match_at_wall (void)
{
  SnakeMatch *match = new_match ();

  snake_match_play (match);
  wait_ms (match, 1300);
  assert_head (match, 19, 10);
  return match;
}

static void
test_grace_saves (void)
{
  g_autoptr (SnakeMatch) match = new_match_at_wall ();

  wait_ms (match, SNAKE_GRACE_MS - 1);
  snake_match_steer (match, 0, SNAKE_LEFT);
  assert_head (match, 19, 10);
  snake_match_steer (match, 0, SNAKE_UP);
  assert_head (match, 19, 9);
  g_assert_cmpint (snake_match_get_deadline (match), ==, now + 100 * MS);
}

static void
test_grace_runs_out (void)
{
  g_autoptr (SnakeMatch) match = new_match_at_wall ();

  wait_ms (match, SNAKE_GRACE_MS);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_ENDED);
}

static void
test_grace_undoes_fatal_turn (void)
{
  g_autoptr (SnakeMatch) match = new_match_at_wall ();

  snake_match_steer (match, 0, SNAKE_UP);
  snake_match_steer (match, 0, SNAKE_RIGHT);
  wait_ms (match, 110);
  snake_match_steer (match, 0, SNAKE_LEFT);
  assert_head (match, 18, 9);
}

static void
test_peaceful_sleeps_at_a_wall (void)
{
  SnakeRules rules = classic_rules (20, 20);
  g_autoptr (SnakeMatch) match = NULL;

  rules.twists = TWIST_PEACEFUL;
  match = new_match_of (snake_record_new (&rules, NULL, 1));
  snake_match_play (match);
  wait_ms (match, 5000);
  g_assert_cmpint (snake_match_get_deadline (match), ==, NEVER);
  g_assert_false (snake_match_is_moving (match, now));

  snake_match_steer (match, 0, SNAKE_UP);
  wait_ms (match, 100);
  assert_head (match, 19, 8);
}

static SnakeMatch *
new_duel (SnakeDriver rival)
{
  SnakeRules rules = classic_rules (20, 20);
  SnakeRecord *record = NULL;

  rules.seats = 2;
  record = snake_record_new (&rules, NULL, 1);
  record->info.drivers[1] = rival;
  return new_match_of (record);
}

static void
test_countdown (void)
{
  g_autoptr (SnakeMatch) match = new_duel (SNAKE_DRIVER_GENTLE);

  snake_match_play (match);
  snake_match_pause (match);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_READY);

  snake_match_play (match);
  snake_match_steer (match, 0, SNAKE_DOWN);
  for (int count = 3; count > 0; count--) {
    g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_COUNTDOWN);
    g_assert_cmpint (snake_match_get_count (match), ==, count);
    wait_ms (match, 600);
  }
  assert_head (match, 3, 6);

  snake_match_pause (match);
  snake_match_play (match);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_COUNTDOWN);
  snake_match_pause (match);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_PAUSED);
}

static void
test_only_people_are_steered (void)
{
  g_autoptr (SnakeMatch) match = new_duel (SNAKE_DRIVER_CLEVER);

  snake_match_steer (match, 1, SNAKE_UP);
  snake_match_steer (match, 3, SNAKE_UP);
  snake_match_steer (match, SNAKE_NO_SEAT, SNAKE_UP);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_READY);
}

static void
test_take_over (void)
{
  SnakeRules rules = classic_rules (20, 20);
  SnakeRecord *record = snake_record_new (&rules, NULL, 1);
  g_autoptr (SnakeMatch) match = NULL;

  record->info =
      (SnakeRecordInfo){ .aids = SNAKE_AID_COMPUTER, .drivers = { SNAKE_DRIVER_AUTOPILOT } };
  match = new_match_of (record);
  snake_match_set_speed (match, 64);
  snake_match_play (match);
  wait_ms (match, 1000);
  g_assert_cmpint (snake_match_get_game (match)->players[0].eaten, >, 10);

  snake_match_steer (match, SNAKE_NO_SEAT, SNAKE_UP);
  g_assert_false (snake_match_is_watched (match));
  g_assert_false (snake_match_is_ranked (match));
  g_assert_cmpfloat (snake_match_get_speed (match), ==, 1);
  wait_ms (match, 3000);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_ENDED);
}

static void
test_step_by_step (void)
{
  SnakeRules rules = classic_rules (20, 20);
  SnakeRecord *record = snake_record_new (&rules, NULL, 1);
  g_autoptr (SnakeMatch) match = NULL;

  record->info.aids = SNAKE_AID_STEP_BY_STEP;
  match = new_match_of (record);
  snake_match_steer (match, 0, SNAKE_UP);
  snake_match_steer (match, 0, SNAKE_UP);
  snake_match_steer (match, 0, SNAKE_DOWN);
  snake_match_pause (match);
  snake_match_play (match);
  wait_ms (match, 5000);
  assert_head (match, 6, 8);
  g_assert_cmpint (snake_match_get_deadline (match), ==, NEVER);
}

static void
test_lateness_does_not_add_up (void)
{
  g_autoptr (SnakeMatch) match = new_match ();

  snake_match_play (match);
  for (int i = 0; i < 9; i++) {
    now = snake_match_get_deadline (match) + 7 * MS;
    snake_match_beat (match);
  }
  g_assert_cmpint (snake_match_get_deadline (match), ==, 1000 * MS);
}

static void
test_stall (void)
{
  g_autoptr (SnakeMatch) match = new_match ();

  snake_match_play (match);
  now += 60000 * MS;
  wait_ms (match, 99);
  assert_head (match, 8, 10);
}

static SnakeMatch *
new_replay (const SnakeRecord *record)
{
  SnakeMatch *match = snake_match_new_replay (snake_record_copy (record, G_MAXINT));

  now = 0;
  snake_match_use_clock (match, &now);
  return match;
}

static void
test_replay (void)
{
  g_autoptr (SnakeRecord) record = wander_record (classic_rules (20, 20), NULL, 1, 200);
  g_autoptr (SnakeMatch) match = new_replay (record);

  snake_match_steer (match, 0, SNAKE_UP);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_READY);
  snake_match_set_speed (match, 16);
  snake_match_play (match);
  wait_ms (match, 1000);
  g_assert_cmpint (ABS (snake_match_get_position (match) - 160), <=, 3);

  wait_ms (match, 1000);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_ENDED);
  g_assert_cmpuint (snake_game_checksum (snake_match_get_game (match)), ==, record->checksum);

  snake_match_play (match);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_RUNNING);
  g_assert_cmpint (snake_match_get_position (match), <=, 3);
}

static void
test_seek (void)
{
  static const int steps[] = { 150, 20, 21, 200, 0, 199 };
  g_autoptr (SnakeRecord) record = wander_record (classic_rules (20, 20), NULL, 1, 200);
  g_autoptr (SnakeMatch) match = new_replay (record);

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++) {
    g_autoptr (SnakeRecord) prefix = wander_record (classic_rules (20, 20), NULL, 1, steps[i]);

    snake_match_seek (match, steps[i]);
    g_assert_cmpuint (snake_game_checksum (snake_match_get_game (match)), ==, prefix->checksum);
    g_assert_cmpint (snake_match_get_phase (match), ==,
                     steps[i] == 200 ? SNAKE_PHASE_ENDED : SNAKE_PHASE_PAUSED);
  }
}

static void
test_long_seek_yields (void)
{
  g_autoptr (SnakeRecord) record = circling_record (20, 600000);
  g_autoptr (SnakeMatch) match = new_replay (record);

  snake_match_seek (match, 599999);
  g_assert_cmpint (snake_match_get_game (match)->steps, <, 599999);
  while (snake_match_get_game (match)->steps < 599999)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_PAUSED);
}

static void
test_main_loop (void)
{
  SnakeRules rules = classic_rules (8, 8);
  g_autoptr (SnakeMatch) match = NULL;

  rules.step_ms = SNAKE_MIN_STEP_MS;
  match = snake_match_new (snake_record_new (&rules, NULL, 1), NULL);
  snake_match_play (match);
  while (snake_match_get_phase (match) != SNAKE_PHASE_ENDED)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (snake_match_get_record (match)->steps, ==, 5);
  g_assert_false (g_main_context_pending (NULL));
}

/* Keeps the food out of reach. Returns the steps until the match stops, up to @most. */
static int
tease (SnakeMatch *match, int most)
{
  const SnakeGame *game = snake_match_get_game (match);
  int first = game->steps;

  snake_match_play (match);
  while (snake_match_is_playing (match) && game->steps < first + most) {
    int across = (head_of (game, 0) + game->board.n_cells / 2) % game->board.n_cells;

    if (snake_board_kind (&game->board, across) == SNAKE_CELL_EMPTY)
      move_food (game, across);
    snake_match_beat (match);
  }
  return game->steps - first;
}

static void
test_a_computer_that_gets_nowhere_pauses (void)
{
  SnakeRules rules = classic_rules (10, 10);
  g_autoptr (SnakeMatch) match = NULL;
  SnakeRecord *record = NULL;
  int limit = 0;

  rules.twists = TWIST_PEACEFUL;
  record = snake_record_new (&rules, NULL, 1);
  record->info.drivers[0] = SNAKE_DRIVER_CLEVER;
  match = new_match_of (record);
  limit = snake_progress_get_limit (snake_match_get_game (match));

  /* Each Resume gives it as long again. */
  for (int i = 0; i < 2; i++) {
    g_assert_cmpint (tease (match, 2 * limit), ==, limit + 1);
    g_assert_cmpint (snake_match_get_phase (match), ==, SNAKE_PHASE_PAUSED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/phases", test_phases);
  g_test_add_func ("/match/turn-starts", test_turn_starts);
  g_test_add_func ("/match/queue", test_queue);
  g_test_add_func ("/match/pause-stores-no-turns", test_pause_stores_no_turns);
  g_test_add_func ("/match/grace-saves", test_grace_saves);
  g_test_add_func ("/match/grace-runs-out", test_grace_runs_out);
  g_test_add_func ("/match/grace-undoes-fatal-turn", test_grace_undoes_fatal_turn);
  g_test_add_func ("/match/peaceful-sleeps-at-a-wall", test_peaceful_sleeps_at_a_wall);
  g_test_add_func ("/match/countdown", test_countdown);
  g_test_add_func ("/match/only-people-are-steered", test_only_people_are_steered);
  g_test_add_func ("/match/take-over", test_take_over);
  g_test_add_func ("/match/step-by-step", test_step_by_step);
  g_test_add_func ("/match/lateness-does-not-add-up", test_lateness_does_not_add_up);
  g_test_add_func ("/match/stall", test_stall);
  g_test_add_func ("/match/replay", test_replay);
  g_test_add_func ("/match/seek", test_seek);
  g_test_add_func ("/match/long-seek-yields", test_long_seek_yields);
  g_test_add_func ("/match/main-loop", test_main_loop);
  g_test_add_func ("/match/a-computer-that-gets-nowhere-pauses",
                   test_a_computer_that_gets_nowhere_pauses);
  return g_test_run ();
}
