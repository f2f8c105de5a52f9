#include "support.h"

static void
eat_poison (SnakeGame *game)
{
  int cell = head_of (game, 0) + 1;

  remove_poison (game);
  game->items.poisons[game->items.n_poisons++] = cell;
  snake_board_set (&game->board, cell, (SnakeCell){ .kind = SNAKE_CELL_POISON });
  play (game, "R");
}

static void
test_kills_only_the_shortest (void)
{
  for (int is_deadly = 0; is_deadly <= 1; is_deadly++) {
    SnakeRules rules = classic_rules (20, 20);
    g_autoptr (SnakeGame) game = NULL;

    rules.twists = TWIST_POISON;
    rules.deadly_poison = is_deadly;
    game = new_game (rules, 1);
    eat_poison (game);
    g_assert_cmpint (game->players[0].body.length, ==, SNAKE_MIN_LENGTH);
    g_assert_false (game->over);
    eat_poison (game);
    g_assert_cmpint (game->players[0].outcome, ==,
                     is_deadly ? SNAKE_OUTCOME_POISON : SNAKE_OUTCOME_UNFINISHED);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/deadly-poison/kills-only-the-shortest", test_kills_only_the_shortest);
  return g_test_run ();
}
