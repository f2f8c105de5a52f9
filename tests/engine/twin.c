#include "support.h"

static void
test_ends_change_places (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_TWIN, 1);
  int tail = snake_body_tail (&game->players[0].body);

  feed (game);
  play (game, "R");
  g_assert_nonnull (game->interlude);
  play (game, "U");
  assert_events (game, "swapped");
  assert_sound (game);
  g_assert_cmpint (head_of (game, 0), ==, tail);
  g_assert_cmpint (game->players[0].heading, ==, SNAKE_LEFT);
  g_assert_cmpint (snake_game_get_step_ms (game), ==, 650);
  play (game, ".");
  g_assert_cmpint (head_of (game, 0), ==, tail - 1);
  g_assert_cmpint (snake_game_get_step_ms (game), ==, 100);
}

static void
test_shut_in_tail_sleeps (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_TWIN, 1);
  int head = head_of (game, 0);

  for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++)
    if (way != SNAKE_RIGHT)
      snake_board_set (&game->board, game->board.next[head - 3][way],
                       (SnakeCell){ .kind = SNAKE_CELL_WALL });
  feed (game);
  play (game, "RR");
  assert_events (game, "");
  g_assert_cmpint (head_of (game, 0), ==, head + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twin/ends-change-places", test_ends_change_places);
  g_test_add_func ("/twin/shut-in-tail-sleeps", test_shut_in_tail_sleeps);
  return g_test_run ();
}
