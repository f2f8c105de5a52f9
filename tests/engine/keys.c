#include "support.h"

static void
test_key_opens_its_lock (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_KEYS, 1);

  g_assert_cmpint (count_cells (game, SNAKE_CELL_LOCK), ==, 3);
  move_box (game, head_of (game, 0) + 2, head_of (game, 0) + 1);
  play (game, "R");
  assert_events (game, "tail-moved moved unboxed appeared ate");
  g_assert_cmpint (count_cells (game, SNAKE_CELL_LOCK), ==, 2);
  g_assert_cmpint (game->players[0].score, ==, 0);
  play (game, "R");
  g_assert_cmpint (game->players[0].eaten, ==, 1);
  g_assert_cmpint (count_cells (game, SNAKE_CELL_LOCK), ==, 3);
}

static void
test_lock_is_solid (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_KEYS, 1);

  move_box (game, head_of (game, 0) + 1, 0);
  play (game, "R");
  g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_WALL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/key-opens-its-lock", test_key_opens_its_lock);
  g_test_add_func ("/keys/lock-is-solid", test_lock_is_solid);
  return g_test_run ();
}
