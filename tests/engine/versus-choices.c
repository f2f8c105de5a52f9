#include "support.h"

static SnakeRules
versus_rules (int seats)
{
  SnakeRules rules = classic_rules (20, 20);

  rules.seats = seats;
  return rules;
}

/* The snakes chase their tails, but for the first if it @goes_straight. */
static void
circle (SnakeGame *game, gboolean goes_straight)
{
  SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };

  for (int seat = 0; seat < game->rules.seats; seat++)
    directions[seat] = (game->players[seat].heading + 1) % SNAKE_N_DIRECTIONS;
  if (goes_straight)
    directions[0] = SNAKE_UP;
  snake_game_step (game, directions);
  assert_sound (game);
}

static SnakeGame *
crash_first (SnakeRules rules)
{
  SnakeGame *game = new_game (rules, 1);

  while (game->players[0].outcome == SNAKE_OUTCOME_UNFINISHED)
    circle (game, TRUE);
  return game;
}

static void
test_remains_are_food (void)
{
  SnakeRules rules = versus_rules (3);
  g_autoptr (SnakeGame) game = NULL;

  rules.remains = TRUE;
  game = crash_first (rules);
  g_assert_false (game->over);
  g_assert_cmpint (game->items.n_foods, ==, 4);
  g_assert_cmpint (game->board.cells[cell_at (game, 3, 1)].kind, ==, SNAKE_CELL_FOOD);
}

static void
test_together_ends_at_one_crash (void)
{
  for (int seats = 2; seats <= SNAKE_MAX_SEATS; seats++) {
    SnakeRules rules = versus_rules (seats);
    g_autoptr (SnakeGame) game = NULL;

    rules.together = TRUE;
    game = crash_first (rules);
    g_assert_true (game->over);
    g_assert_cmpint (game->winner, ==, SNAKE_NO_SEAT);
    game->players[0].score = 10;
    game->players[1].score = 20;
    g_assert_cmpint (snake_game_get_score (game), ==, 30);
  }
}

static void
test_walls_warn_and_end_the_round (void)
{
  SnakeRules rules = versus_rules (2);
  g_autoptr (SnakeGame) game = NULL;
  int cracked_at[20 * 20] = { 0 };
  int n_events = 0;

  rules.closing_walls = TRUE;
  game = new_game (rules, 1);
  while (!game->over && game->steps < 1000) {
    circle (game, FALSE);
    n_events += snake_events_find (&game->events, SNAKE_EVENT_RING_CRACKED, SNAKE_ANY_SEAT) != NULL;
    n_events += snake_events_find (&game->events, SNAKE_EVENT_RING_CLOSED, SNAKE_ANY_SEAT) != NULL;
    for (int cell = 0; cell < game->board.n_cells; cell++) {
      if (game->board.cells[cell].kind == SNAKE_CELL_CRACK && cracked_at[cell] == 0)
        cracked_at[cell] = game->steps;
      if (game->board.cells[cell].kind == SNAKE_CELL_WALL)
        g_assert_true (cracked_at[cell] >= 200 && game->steps - cracked_at[cell] >= 20);
    }
  }
  g_assert_cmpint (game->steps, ==, 560);
  g_assert_cmpint (n_events, ==, 19);
  g_assert_false (snake_player_has_crashed (&game->players[0]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/versus-choices/remains-are-food", test_remains_are_food);
  g_test_add_func ("/versus-choices/together-ends-at-one-crash", test_together_ends_at_one_crash);
  g_test_add_func ("/versus-choices/walls-warn-and-end-the-round",
                   test_walls_warn_and_end_the_round);
  return g_test_run ();
}
