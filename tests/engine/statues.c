#include "support.h"

static void
test_stones_follow_the_tail (void)
{
  g_autoptr (SnakeGame) game = new_game_with (40, TWIST_STATUES, 1);
  int tail = snake_body_tail (&game->players[0].body);

  feed (game);
  play (game, "R");
  assert_events (game, "moved ate petrified appeared");
  move_food (game, 0);
  play (game, "RRRRRRR");
  g_assert_cmpint (count_cells (game, SNAKE_CELL_STONE), ==, 5);

  for (int life = SNAKE_STONE_LIFE; life > 0; life--) {
    g_assert_cmpint (game->board.cells[tail].kind, ==, SNAKE_CELL_STONE);
    g_assert_cmpint (game->board.cells[tail].tag, ==, life);
    feed (game);
    play (game, "R");
  }
  g_assert_cmpint (game->board.cells[tail].kind, !=, SNAKE_CELL_STONE);
}

static void
test_time_wears_stones_down (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_STATUES | TWIST_PEACEFUL, 1);

  feed (game);
  play (game, "R");
  move_food (game, 0);
  while (game->steps < 240)
    play (game, "R");
  g_assert_cmpint (count_cells (game, SNAKE_CELL_STONE), ==, 5);
  play (game, "R");
  g_assert_cmpint (count_cells (game, SNAKE_CELL_STONE), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statues/stones-follow-the-tail", test_stones_follow_the_tail);
  g_test_add_func ("/statues/time-wears-stones-down", test_time_wears_stones_down);
  return g_test_run ();
}
