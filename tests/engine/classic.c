#include "support.h"

static void
test_start (void)
{
  for (int side = SNAKE_MIN_SIDE; side <= 24; side++) {
    for (int length = 3; length <= 5; length++) {
      SnakeRules rules = classic_rules (side, side + 1);
      g_autoptr (SnakeGame) game = NULL;

      rules.start_length = length;
      game = new_game (rules, side);
      assert_sound (game);
      g_assert_cmpint (game->players[0].heading, ==, SNAKE_RIGHT);
      g_assert_cmpint (game->players[0].body.length, ==, length);
      g_assert_cmpint (head_of (game, 0) / side, ==, (side + 1) / 2);
      g_assert_cmpint (head_of (game, 0) % side, <=, side - 4);
      g_assert_cmpint (snake_body_tail (&game->players[0].body), ==,
                       head_of (game, 0) - length + 1);
    }
  }
}

static void
test_growth (void)
{
  g_autoptr (SnakeGame) game = new_game (classic_rules (20, 20), 1);
  const SnakeBody *body = &game->players[0].body;
  int tail = snake_body_tail (body);

  feed (game);
  play (game, "R");
  assert_events (game, "moved ate appeared");
  g_assert_cmpint (body->length, ==, 5);
  g_assert_cmpint (snake_body_tail (body), ==, tail);
  g_assert_cmpint (game->items.n_foods, ==, 1);

  move_food (game, 0);
  play (game, "U");
  assert_events (game, "turned tail-moved moved");
  g_assert_cmpint (body->length, ==, 5);
  g_assert_cmpint (snake_body_tail (body), ==, tail + 1);
}

static void
test_scoring (void)
{
  static const int scores[] = { 10, 20, 30, 40, 50, 70, 80, 90, 100, 120, 130, 140, 150, 170 };
  g_autoptr (SnakeGame) game = new_game (classic_rules (40, 20), 1);

  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++) {
    feed (game);
    play (game, "R");
    g_assert_cmpint (find_event (game, SNAKE_EVENT_ATE)->points == 20, ==,
                     scores[i] % 50 == 20 && i > 1);
    g_assert_cmpint (game->players[0].score, ==, scores[i]);
  }
}

static void
test_four_walls (void)
{
  static const char *const up_to_the_edge[][2] = {
    { "UUUU", "U" }, { "RRRR", "R" }, { "DDD", "D" }, { "ULLL", "L" }
  };

  for (int i = 0; i < 4; i++) {
    g_autoptr (SnakeGame) game = new_game (classic_rules (8, 8), 1);
    int head = 0;

    play (game, up_to_the_edge[i][0]);
    g_assert_false (game->over);
    head = head_of (game, 0);
    play (game, up_to_the_edge[i][1]);
    assert_events (game, "crashed");
    g_assert_true (game->over);
    g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_WALL);
    g_assert_cmpint (head_of (game, 0), ==, head);
  }
}

static void
test_tail_and_body (void)
{
  g_autoptr (SnakeGame) game = new_game (classic_rules (20, 20), 1);

  move_food (game, 0);
  play (game, "ULDRULDR");
  g_assert_false (game->over);

  feed (game);
  play (game, "R");
  move_food (game, 0);
  play (game, "ULD");
  g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_SELF);
}

static void
test_reversal_is_ignored (void)
{
  g_autoptr (SnakeGame) game = new_game (classic_rules (20, 20), 1);
  int head = head_of (game, 0);

  play (game, "L");
  g_assert_cmpint (head_of (game, 0), ==, head + 1);
}

/* Both ways of picking, on a board so full that the blind picks often miss. */
static void
test_food_is_uniform (void)
{
  enum {
    DRAWS = 80000,
    FREE = 8
  };
  SnakeRules rules = classic_rules (10, 10);
  SnakeRandom random = { 7 };
  SnakeBoard board;
  int counts[FREE] = { 0 };

  snake_board_init (&board, &rules, NULL, FALSE);
  for (int cell = FREE; cell < board.n_cells; cell++)
    snake_board_set (&board, cell, (SnakeCell){ .kind = SNAKE_CELL_BODY });
  for (int i = 0; i < DRAWS; i++)
    counts[snake_board_pick_free (&board, &random)]++;
  for (int cell = 0; cell < FREE; cell++)
    g_assert_cmpint (ABS (counts[cell] - DRAWS / FREE), <, 350);
  snake_board_clear (&board);
}

static void
test_full_board_wins (void)
{
  for (guint64 seed = 0; seed < 200; seed++) {
    g_autoptr (SnakeGame) game = new_game (classic_rules (8, 8), seed);

    while (!game->over)
      snake_game_step (game, &(SnakeDirection){ sweep (game) });
    g_assert_nonnull (find_event (game, SNAKE_EVENT_WON));
    g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_WON);
    g_assert_cmpint (game->players[0].body.length, ==, 64);
    assert_sound (game);
  }
}

/* The published first outputs of SplitMix64. */
static void
test_generator (void)
{
  SnakeRandom random = { 0 };

  g_assert_cmphex (snake_random_next (&random), ==, 0xE220A8397B1DCDAFU);
  g_assert_cmphex (snake_random_next (&random), ==, 0x6E789E6AA1B965F4U);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/classic/start", test_start);
  g_test_add_func ("/classic/growth", test_growth);
  g_test_add_func ("/classic/scoring", test_scoring);
  g_test_add_func ("/classic/four-walls", test_four_walls);
  g_test_add_func ("/classic/tail-and-body", test_tail_and_body);
  g_test_add_func ("/classic/reversal-is-ignored", test_reversal_is_ignored);
  g_test_add_func ("/classic/food-is-uniform", test_food_is_uniform);
  g_test_add_func ("/classic/full-board-wins", test_full_board_wins);
  g_test_add_func ("/classic/generator", test_generator);
  return g_test_run ();
}
