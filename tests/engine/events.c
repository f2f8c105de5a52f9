/* Events say what happened, to whom and where. */
#include "support-levels.h"

static void
test_a_move (void)
{
  g_autoptr (SnakeGame) game = new_game_with (12, 0, 1);

  assert_events (game, "");
  move_food (game, cell_at (game, 0, 0));
  play (game, "U");
  g_assert_cmpint (find_event (game, SNAKE_EVENT_MOVED)->from, ==, cell_at (game, 4, 6));
  g_assert_cmpint (find_event (game, SNAKE_EVENT_MOVED)->cell, ==, cell_at (game, 4, 5));
  g_assert_cmpint (find_event (game, SNAKE_EVENT_TAIL_MOVED)->cell, ==, cell_at (game, 1, 6));

  play (game, "UUUUUU");
  g_assert_cmpint (find_event (game, SNAKE_EVENT_CRASHED)->from, ==, cell_at (game, 4, 0));
  g_assert_cmpint (find_event (game, SNAKE_EVENT_CRASHED)->cell, ==, SNAKE_NO_CELL);
}

static void
test_a_jump_between_foods (void)
{
  g_autoptr (SnakeGame) game = new_game_with (12, TWIST_PORTALS, 1);
  int partner = game->items.foods[1];

  feed (game);
  play (game, "R");
  assert_events (game, "moved jumped ate appeared appeared");
  g_assert_cmpint (find_event (game, SNAKE_EVENT_JUMPED)->from, ==, cell_at (game, 5, 6));
  g_assert_cmpint (find_event (game, SNAKE_EVENT_JUMPED)->cell, ==, partner);
}

static void
test_a_jump_through_a_portal (void)
{
  static const char text[] = "........\n..>.1...\n........\n........\n"
                             "........\n.1......\n........\n........\n";
  g_autoptr (SnakeLevel) level = parse_level (text);
  g_autoptr (SnakeGame) game = new_game_on (level, 1, 1);

  move_food (game, cell_at (game, 7, 7));
  play (game, "R");
  assert_events (game, "tail-moved moved");
  play (game, "R");
  g_assert_cmpint (find_event (game, SNAKE_EVENT_JUMPED)->from, ==, cell_at (game, 4, 1));
  g_assert_cmpint (find_event (game, SNAKE_EVENT_JUMPED)->cell, ==, cell_at (game, 2, 5));
}

static void
follow (SnakeCellKind *kinds, int *score, const SnakeEvent *event)
{
  *score += event->points;
  if (event->kind == SNAKE_EVENT_MOVED)
    kinds[event->cell] = SNAKE_CELL_BODY;
  else if (event->kind == SNAKE_EVENT_JUMPED)
    kinds[event->from] = SNAKE_CELL_EMPTY;
  else if (event->kind == SNAKE_EVENT_APPEARED)
    kinds[event->cell] = event->content.kind;
  else if (event->kind == SNAKE_EVENT_TAIL_MOVED || event->kind == SNAKE_EVENT_VANISHED)
    kinds[event->cell] = SNAKE_CELL_EMPTY;
}

/* Someone who sees only the events can keep the board and the score. */
static void
test_nothing_goes_untold (void)
{
  for (int twists = 0; twists < 2 * TWIST_PEACEFUL; twists++) {
    g_autoptr (SnakeGame) game = new_game_with (12, twists, twists);
    SnakeRandom random = { twists };
    SnakeCellKind kinds[12 * 12] = { 0 };
    int score = 0;

    for (int cell = 0; cell < game->board.n_cells; cell++)
      kinds[cell] = game->board.cells[cell].kind;

    while (!game->over && game->steps < 400) {
      const SnakeEvents *events =
          snake_game_step (game, &(SnakeDirection){ wander (game, 0, &random) });

      for (int i = 0; i < events->length; i++)
        follow (kinds, &score, &events->list[i]);
      for (int cell = 0; cell < game->board.n_cells; cell++)
        g_assert_cmpint (kinds[cell], ==, game->board.cells[cell].kind);
      g_assert_cmpint (score, ==, game->players[0].score);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/events/a-move", test_a_move);
  g_test_add_func ("/events/a-jump-between-foods", test_a_jump_between_foods);
  g_test_add_func ("/events/a-jump-through-a-portal", test_a_jump_through_a_portal);
  g_test_add_func ("/events/nothing-goes-untold", test_nothing_goes_untold);
  return g_test_run ();
}
