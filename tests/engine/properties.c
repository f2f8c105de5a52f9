#include "formats/record-text.h"
#include "modes/levels.h"
#include "support-levels.h"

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

static gboolean
check_step (const SnakeGame *game, gpointer still_steps)
{
  const SnakePlayer *player = &game->players[0];
  int *still = still_steps;

  if (game->board.n_cells < 1000 || snake_events_find_bite (&game->events, 0) != NULL)
    assert_sound (game);

  /* A peaceful snake that is boxed in sheds a segment a step, so it must soon be free. */
  *still = find_event (game, SNAKE_EVENT_MOVED) || find_event (game, SNAKE_EVENT_WAITED)
               ? 0
               : *still + 1;
  g_assert_cmpint (*still, <=, game->board.n_cells);
  if (game->rules.twists & TWIST_PEACEFUL)
    g_assert_false (snake_player_has_crashed (player));
  return TRUE;
}

static void
check_game (SnakeRules rules, SnakeLevel *level, guint64 seed, int steps)
{
  g_autoptr (SnakeRecord) record = wander_record (rules, level, seed, steps);
  g_autofree char *text = snake_record_to_text (record);
  g_autoptr (SnakeRecord) read = snake_record_parse (text, strlen (text), NULL);
  int still_steps = 0;
  g_autoptr (SnakeGame) game = snake_record_verify (read, check_step, &still_steps, NULL);

  g_assert_nonnull (game);
}

static void
test_every_mix_of_twists (void)
{
  static const int sizes[][2] = { { 8, 8 }, { 9, 11 }, { 200, 200 } };
  g_autoptr (GArray) mixes = list_mixes (1, 60);

  for (guint i = 0; i < mixes->len; i++) {
    int twists = g_array_index (mixes, int, i);

    for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++) {
      SnakeRules rules = classic_rules (sizes[size][0], sizes[size][1]);

      rules.twists = twists;
      for (int seed = 0; seed < (rules.rows < 200 ? 5 : 1); seed++)
        check_game (rules, NULL, 10 * twists + seed, 1000);
    }
  }
}

static void
test_twists_on_levels (void)
{
  SnakeRandom random = { 1 };

  for (int game = 0; game < 3 * SNAKE_N_LEVELS; game++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (1 + game % SNAKE_N_LEVELS);
    SnakeRules rules = level_rules (level);

    if (snake_level_is_plain (level))
      rules.twists = draw_twists (&random, 1) & ~TWIST_MIRROR;
    check_game (rules, level, game, 500);
  }
}

/* Portals, bricks and the later twists would throw a sweep off its course. */
static void
test_twisted_boards_fill (void)
{
  for (int twists = 0; twists < TWIST_TWIN; twists++) {
    SnakeRules rules = classic_rules (8, 8);
    g_autoptr (SnakeGame) game = NULL;

    rules.twists = twists & ~(TWIST_PORTALS | TWIST_BRICKS);
    game = new_game (rules, twists);
    while (!game->over) {
      if (game->players[0].body.length < 50)
        remove_poison (game);
      snake_game_step (game, &(SnakeDirection){ sweep (game) });
      assert_sound (game);
    }
    g_assert_cmpint (game->players[0].body.length, ==, 64);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/properties/classic-games", test_classic_games);
  g_test_add_func ("/properties/every-mix-of-twists", test_every_mix_of_twists);
  g_test_add_func ("/properties/twists-on-levels", test_twists_on_levels);
  g_test_add_func ("/properties/twisted-boards-fill", test_twisted_boards_fill);
  return g_test_run ();
}
