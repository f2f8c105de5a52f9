/* The computer plays each twist well, alone, in pairs and in Versus. */
#include "support.h"

#define N_GAMES 11

static gboolean
wants_more (const SnakeGame *game, gpointer bites)
{
  return game->players[0].eaten < GPOINTER_TO_INT (bites);
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

/* Games stop once they have @enough bites. */
static int
measure_median (int twists, int n_games, int enough)
{
  int bites[N_GAMES];

  for (int seed = 0; seed < n_games; seed++) {
    SnakeRules rules = classic_rules (20, 20);
    g_autoptr (SnakeGame) game = NULL;

    rules.twists = twists;
    rules.deadly_poison = TRUE;
    game = new_game (rules, seed);
    run_bots (game, SNAKE_DRIVER_AUTOPILOT, 100 * enough, wants_more, GINT_TO_POINTER (enough));
    bites[seed] = game->players[0].eaten;
  }
  qsort (bites, n_games, sizeof *bites, compare);
  g_test_message ("twists %d: least %d, median %d", twists, bites[0], bites[n_games / 2]);
  return bites[n_games / 2];
}

static void
test_alone (void)
{
  static const int twists[] = { TWIST_TWIN, TWIST_WINGS,  TWIST_MIRROR, TWIST_STATUES,
                                TWIST_KEYS, TWIST_CRATES, TWIST_POISON };

  for (gsize i = 0; i < G_N_ELEMENTS (twists); i++)
    g_assert_cmpint (measure_median (twists[i], N_GAMES, g_test_thorough () ? 400 : 30), >=, 30);
}

static void
test_pairs (void)
{
  g_autoptr (GArray) mixes = list_mixes (1, 0);

  for (guint i = 0; i < mixes->len; i++)
    if (g_array_index (mixes, int, i) > TWIST_TWIN)
      g_assert_cmpint (measure_median (g_array_index (mixes, int, i), 3, 20), >=, 20);
}

static void
test_rounds_end (void)
{
  g_autoptr (GArray) mixes = list_mixes (2, 4);
  int n_bites = 0;

  for (guint i = 0; i < 8 * mixes->len; i++) {
    SnakeRules rules = classic_rules (12, 12);
    int choices = (int) (i / mixes->len);
    g_autoptr (SnakeGame) game = NULL;

    rules.twists = g_array_index (mixes, int, i % mixes->len);
    rules.seats = 2 + (int) (snake_hash (i, 0) % 3);
    rules.fair_start = rules.deadly_poison = TRUE;
    rules.remains = choices % 2;
    rules.closing_walls = choices / 2 % 2;
    rules.together = choices / 4;
    rules.quota = rules.together ? 0 : 12;
    game = new_game (rules, i);
    run_bots (game, SNAKE_DRIVER_GENTLE + snake_hash (i, 1) % 3, 5000, NULL, NULL);
    g_assert_true (game->over);
    n_bites += game->items.n_eaten;
  }
  g_assert_cmpint (n_bites, >=, 12 * 8 * mixes->len);
  g_assert_cmpuint (mixes->len, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twists/alone", test_alone);
  g_test_add_func ("/twists/pairs", test_pairs);
  g_test_add_func ("/twists/rounds-end", test_rounds_end);
  return g_test_run ();
}
