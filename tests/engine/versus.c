#include "support.h"

/* On 11×9, the first head is at (3, 2) going right, and the second at (7, 6) going left. */
static SnakeGame *
new_round (int seats)
{
  SnakeRules rules = classic_rules (11, 9);
  SnakeGame *game = NULL;

  rules.seats = seats;
  rules.quota = 2;
  game = new_game (rules, 1);
  while (game->items.n_foods > 1)
    snake_board_empty (&game->board, game->items.foods[--game->items.n_foods]);
  move_food (game, cell_at (game, 10, 0));
  return game;
}

/* Each word of @moves is one step, with a letter for each seat. */
static void
play_all (SnakeGame *game, const char *moves)
{
  g_auto (GStrv) steps = g_strsplit (moves, " ", -1);

  for (char **step = steps; *step != NULL; step++) {
    SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };

    for (int seat = 0; seat < game->rules.seats; seat++)
      directions[seat] = snake_direction_from_letter ((*step)[seat]);
    snake_game_step (game, directions);
    assert_sound (game);
  }
}

static void
test_head_on (void)
{
  g_autoptr (SnakeGame) game = new_round (2);

  move_food (game, cell_at (game, 5, 4));
  play_all (game, "RL RL DU DU");
  g_assert_true (game->over);
  g_assert_cmpint (game->winner, ==, SNAKE_NO_SEAT);
  for (int seat = 0; seat < 2; seat++) {
    g_assert_cmpint (game->players[seat].outcome, ==, SNAKE_OUTCOME_RIVAL);
    g_assert_cmpint (game->players[seat].eaten, ==, 0);
  }
}

static void
test_heads_cannot_swap (void)
{
  g_autoptr (SnakeGame) game = new_round (2);

  play_all (game, "DU DU RL RL");
  g_assert_true (game->over);
  g_assert_cmpint (game->winner, ==, SNAKE_NO_SEAT);
}

static void
test_last_alive_wins (void)
{
  g_autoptr (SnakeGame) game = new_round (3);

  play_all (game, "ULD ULD ULL");
  g_assert_false (game->over);
  g_assert_cmpint (game->players[0].body.length, ==, 0);
  play_all (game, "UDL UDL UDL");
  g_assert_cmpint (game->winner, ==, 2);
}

static void
test_quota_wins (void)
{
  g_autoptr (SnakeGame) game = new_round (2);

  for (int i = 0; i < 2; i++) {
    feed (game);
    play_all (game, "RL");
  }
  g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_WON);
  g_assert_cmpint (game->players[1].outcome, ==, SNAKE_OUTCOME_LOST);
}

/* The same game turned half round, with the seats swapped, must go the same way. */
static void
test_seat_order_decides_nothing (void)
{
  for (guint64 seed = 0; seed < 3000; seed++) {
    SnakeRules rules = classic_rules (8 + seed % 2, 8);
    g_autoptr (SnakeGame) game = NULL;
    g_autoptr (SnakeGame) turned = NULL;
    SnakeRandom random = { seed };

    rules.seats = 2;
    game = new_game (rules, seed);
    turned = new_game (rules, seed);
    while (!game->over) {
      SnakeDirection moves[] = { wander (game, 0, &random), wander (game, 1, &random) };

      move_food (turned, game->board.n_cells - 1 - game->items.foods[0]);
      snake_game_step (game, moves);
      snake_game_step (turned, (SnakeDirection[]){ snake_direction_opposite (moves[1]),
                                                   snake_direction_opposite (moves[0]) });
      assert_sound (game);
      for (int seat = 0; seat < 2; seat++) {
        g_assert_cmpint (game->players[seat].outcome, ==, turned->players[1 - seat].outcome);
        g_assert_cmpint (game->players[seat].body.length, ==,
                         turned->players[1 - seat].body.length);
      }
    }
  }
}

static void
test_crowds_replay (void)
{
  for (guint64 seed = 0; seed < 500; seed++) {
    SnakeRules rules = classic_rules (9, 8);
    g_autoptr (SnakeRecord) record = NULL;
    g_autoptr (SnakeGame) game = NULL;

    rules.seats = 3 + seed % 2;
    record = wander_record (rules, NULL, seed, 1000);
    game = snake_record_verify (record, NULL, NULL, NULL);
    assert_sound (game);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/versus/head-on", test_head_on);
  g_test_add_func ("/versus/heads-cannot-swap", test_heads_cannot_swap);
  g_test_add_func ("/versus/last-alive-wins", test_last_alive_wins);
  g_test_add_func ("/versus/quota-wins", test_quota_wins);
  g_test_add_func ("/versus/seat-order-decides-nothing", test_seat_order_decides_nothing);
  g_test_add_func ("/versus/crowds-replay", test_crowds_replay);
  return g_test_run ();
}
