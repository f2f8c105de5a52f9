#include "support.h"

static void
test_image_eats_for_both (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_MIRROR, 1);

  move_food (game, head_of (game, 1) - 1);
  play (game, "R");
  assert_events (game, "moved moved ate appeared");
  assert_sound (game);
  g_assert_cmpint (game->players[0].score, ==, 10);
  g_assert_cmpint (game->players[0].body.length, ==, 5);
  g_assert_cmpint (game->players[1].body.length, ==, 5);
}

static void
test_heads_crash (void)
{
  g_autoptr (SnakeGame) game = new_game_with (8, TWIST_MIRROR, 1);

  move_food (game, 0);
  play (game, "DDR");
  assert_events (game, "turned crashed crashed");
  g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_RIVAL);
}

/* Two snakes of three make a ring round the middle. */
static void
test_tails_can_be_followed (void)
{
  SnakeRules rules = classic_rules (8, 9);
  g_autoptr (SnakeGame) game = NULL;

  rules.twists = TWIST_MIRROR;
  rules.start_length = 3;
  game = new_game (rules, 1);
  move_food (game, 0);
  play (game, "RDRD");
  g_assert_cmpint (head_of (game, 0) + 8, ==, snake_body_tail (&game->players[1].body));
  g_assert_false (snake_game_is_blocked (game, 0, SNAKE_DOWN));
  play (game, "D");
  assert_events (game, "tail-moved tail-moved moved moved");
  g_assert_false (game->over);
}

static void
test_odd_board_has_a_post (void)
{
  g_autoptr (SnakeGame) game = new_game_with (9, TWIST_MIRROR, 1);

  g_assert_cmpint (game->board.cells[cell_at (game, 4, 4)].kind, ==, SNAKE_CELL_WALL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mirror/image-eats-for-both", test_image_eats_for_both);
  g_test_add_func ("/mirror/heads-crash", test_heads_crash);
  g_test_add_func ("/mirror/tails-can-be-followed", test_tails_can_be_followed);
  g_test_add_func ("/mirror/odd-board-has-a-post", test_odd_board_has_a_post);
  return g_test_run ();
}
