#include "support.h"

/* The crate is right before the head, and its mark @to_mark cells on from there. */
static SnakeGame *
new_push (int to_mark)
{
  SnakeGame *game = new_game_with (20, TWIST_CRATES, 1);

  move_box (game, head_of (game, 0) + 1, head_of (game, 0) + 1 + to_mark);
  return game;
}

static void
test_opens_on_its_mark (void)
{
  g_autoptr (SnakeGame) game = new_push (2);

  play (game, "R");
  assert_events (game, "tail-moved shifted moved");
  play (game, "R");
  assert_events (game, "tail-moved shifted unboxed appeared moved");
  play (game, "R");
  assert_events (game, "moved ate appeared appeared");
}

static void
test_stuck_one_is_replaced (void)
{
  g_autoptr (SnakeGame) game = new_push (40);

  play (game, "RRRRRRRRRRRR");
  assert_events (game, "tail-moved shifted vanished vanished moved appeared appeared");
  assert_sound (game);
  g_assert_false (game->over);
}

static void
test_blocked_one_breaks (void)
{
  g_autoptr (SnakeGame) game = new_push (40);

  snake_board_set (&game->board, head_of (game, 0) + 2, (SnakeCell){ .kind = SNAKE_CELL_WALL });
  play (game, "R");
  assert_events (game, "tail-moved vanished vanished moved appeared appeared");
  g_assert_false (game->over);
}

static void
test_mark_outlasts_the_snake (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_CRATES, 1);
  int mark = head_of (game, 0) + 1;

  move_box (game, cell_at (game, 3, 3), mark);
  play (game, "RRRRR");
  g_assert_cmpint (game->board.cells[mark].kind, ==, SNAKE_CELL_MARK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/crates/opens-on-its-mark", test_opens_on_its_mark);
  g_test_add_func ("/crates/stuck-one-is-replaced", test_stuck_one_is_replaced);
  g_test_add_func ("/crates/blocked-one-breaks", test_blocked_one_breaks);
  g_test_add_func ("/crates/mark-outlasts-the-snake", test_mark_outlasts_the_snake);
  return g_test_run ();
}
