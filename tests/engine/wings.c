#include "engine/twists/wings.h"
#include "support.h"

static void
test_flight_is_foreseen (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_WINGS | TWIST_PEACEFUL, 1);

  /* The snake waits at the wall, so that only the food moves. */
  play (game, "RRRRRRRRRRRRRRR");
  for (int flap = 0; flap < 100; flap++) {
    int from = game->items.foods[0];
    int to = snake_flight_next (game, snake_flight_of (game, from)).cell;

    play (game, "RR");
    g_assert_cmpint (game->items.foods[0], ==, from);
    play (game, "R");
    assert_events (game, "waited shifted");
    g_assert_cmpint (game->items.foods[0], ==, to);
    g_assert_true (ABS (to % 20 - from % 20) == 1 && ABS (to / 20 - from / 20) == 1);
  }
}

static void
test_glances_off_walls (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_WINGS, 1);

  g_assert_cmpint (snake_flight_next (game, (SnakeFlight){ cell_at (game, 5, 0), SNAKE_UP }).cell,
                   ==, cell_at (game, 6, 1));
  g_assert_cmpint (snake_flight_next (game, (SnakeFlight){ cell_at (game, 19, 5), SNAKE_UP }).cell,
                   ==, cell_at (game, 18, 4));
  g_assert_cmpint (snake_flight_next (game, (SnakeFlight){ cell_at (game, 19, 0), SNAKE_UP }).cell,
                   ==, cell_at (game, 18, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/wings/flight-is-foreseen", test_flight_is_foreseen);
  g_test_add_func ("/wings/glances-off-walls", test_glances_off_walls);
  return g_test_run ();
}
