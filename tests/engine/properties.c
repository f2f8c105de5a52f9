#include "support.h"

static int
score_for (int foods)
{
  return 10 * foods + 10 * (foods > 5 ? (foods - 2) / 4 : 0);
}

static void
test_classic_games (void)
{
  int most_eaten = 0;

  for (guint64 seed = 0; seed < 3000; seed++) {
    SnakeRandom random = { seed };
    SnakeRules rules =
        classic_rules (8 + snake_random_below (&random, 6), 8 + snake_random_below (&random, 6));
    g_autoptr (SnakeGame) game = NULL;

    rules.start_length = 3 + snake_random_below (&random, 3);
    game = new_game (rules, seed);
    while (!game->over) {
      const SnakePlayer *player = &game->players[0];
      SnakeDirection direction = wander (game, 0, &random);

      snake_game_step (game, &direction);
      assert_sound (game);
      g_assert_cmpint (player->score, ==, score_for (player->body.length - rules.start_length));
    }
    most_eaten = MAX (most_eaten, game->players[0].eaten);
  }
  g_assert_cmpint (most_eaten, >, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/properties/classic-games", test_classic_games);
  return g_test_run ();
}
