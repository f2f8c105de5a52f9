/* What a level places by hand. */
#include "support-levels.h"

/* The snake heads right along @row, which is ten cells long and begins just ahead of it. */
static SnakeLevel *
draw_level (const char *heading, const char *row)
{
  g_autofree char *text = g_strdup_printf ("%s\n"
                                           "################\n"
                                           "#..............#\n"
                                           "#..>.%s#\n"
                                           "#..............#\n"
                                           "#..............#\n"
                                           "#..............#\n"
                                           "#..............#\n"
                                           "#..............#\n"
                                           "#..............#\n"
                                           "################\n",
                                           heading, row);

  return snake_level_parse (text, strlen (text), NULL);
}

static SnakeGame *
start (const char *heading, const char *row, guint64 seed)
{
  g_autoptr (SnakeLevel) level = draw_level (heading, row);

  return new_game_on (level, 1, seed);
}

static void
test_servings_follow (void)
{
  g_autoptr (SnakeGame) game = start ("twists: feast", "*.*.......", 1);

  g_assert_cmpint (game->items.n_foods, ==, 2);
  play (game, "RR");
  g_assert_cmpint (game->items.n_foods, ==, 1);
  play (game, "RR");
  g_assert_cmpint (game->players[0].eaten, ==, 2);
  g_assert_cmpint (game->items.n_foods, ==, 5);
  assert_sound (game);
}

static void
test_keys_open_their_own_locks (void)
{
  g_autoptr (SnakeGame) game = start ("", "eT.Ap.....", 1);

  assert_sound (game);
  play (game, "RRR");
  g_assert_cmpint (game->players[0].eaten, ==, 1);
  g_assert_cmpint (count_cells (game, SNAKE_CELL_LOCK), ==, 1);
  g_assert_cmpint (game->board.cells[cell_at (game, 9, 2)].kind, ==, SNAKE_CELL_LOCK);
  play (game, "RRR");
  g_assert_cmpint (game->players[0].eaten, ==, 2);
  g_assert_cmpint (count_cells (game, SNAKE_CELL_LOCK), ==, 3);
}

static void
test_crates_open_on_any_mark (void)
{
  g_autoptr (SnakeGame) game = start ("", "$m.$.m....", 1);

  play (game, "RRR");
  g_assert_cmpint (game->players[0].eaten, ==, 1);
  g_assert_cmpint (count_cells (game, SNAKE_CELL_CRATE), ==, 1);
  play (game, "RRRR");
  g_assert_cmpint (game->players[0].eaten, ==, 2);
  g_assert_cmpint (game->items.n_served, ==, 1);
  assert_sound (game);
}

/* So a level that has one can still be won, and needs no warning. */
static void
test_cornered_crate_breaks (void)
{
  g_autoptr (SnakeLevel) level = parse_level ("quota: 1\n"
                                              "########\n"
                                              "#..>..$#\n"
                                              "#......#\n"
                                              "#..m...#\n"
                                              "#......#\n"
                                              "#......#\n"
                                              "#......#\n"
                                              "########\n");
  g_autoptr (SnakeGame) game = new_game_on (level, 1, 1);

  play (game, "RRR");
  g_assert_cmpint (game->items.n_served, ==, 1);
  run_bots (game, SNAKE_DRIVER_AUTOPILOT, 1000, NULL, NULL);
  g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_WON);
}

static void
test_flight_is_the_same_in_every_game (void)
{
  for (guint64 seed = 0; seed < 8; seed++) {
    g_autoptr (SnakeGame) game = start ("twists: wings", "........*.", seed);

    play (game, "RRR");
    g_assert_cmpint (game->items.foods[0], ==, cell_at (game, 12, 3));
  }
}

static void
test_own_rules_only (void)
{
  g_autoptr (SnakeLevel) level = draw_level ("", "ap........");
  SnakeRules rules = level_rules (level);
  g_autoptr (GError) error = NULL;

  rules.twists = 0;
  g_assert_null (snake_game_new (&rules, level, 1, &error));
  g_assert_cmpstr (error->message, ==, "This level is for one snake, with its own twists");
  g_assert_true (snake_level_seats (level, 1, NULL));
  g_assert_false (snake_level_seats (level, 2, NULL));
}

static void
test_any_twists (void)
{
  static const char *const rows[] = { "*.*..*..**", "a.p*b.q.*.", "$.m.*$..m." };
  g_autoptr (GArray) mixes = list_mixes (1, 0);
  int n_played = 0;

  for (guint i = 0; i < mixes->len * G_N_ELEMENTS (rows); i++) {
    g_autoptr (GString) heading = g_string_new ("twists:");
    g_autoptr (SnakeLevel) level = NULL;
    g_autoptr (SnakeGame) game = NULL;
    SnakeRandom random = { i };

    for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
      if (g_array_index (mixes, int, i % mixes->len) & snake_twist_get_bit (twist))
        g_string_append_printf (heading, " %s", twist->id);
    level = draw_level (heading->str, rows[i / mixes->len]);
    if (level == NULL)
      continue;

    game = start (heading->str, rows[i / mixes->len], i);
    n_played++;
    while (!game->over && game->steps < 150) {
      snake_game_step (game, &(SnakeDirection){ wander (game, 0, &random) });
      assert_sound (game);
    }
  }
  g_assert_cmpint (n_played, >, 150);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/things/servings-follow", test_servings_follow);
  g_test_add_func ("/things/keys-open-their-own-locks", test_keys_open_their_own_locks);
  g_test_add_func ("/things/crates-open-on-any-mark", test_crates_open_on_any_mark);
  g_test_add_func ("/things/cornered-crate-breaks", test_cornered_crate_breaks);
  g_test_add_func ("/things/flight-is-the-same-in-every-game",
                   test_flight_is_the_same_in_every_game);
  g_test_add_func ("/things/own-rules-only", test_own_rules_only);
  g_test_add_func ("/things/any-twists", test_any_twists);
  return g_test_run ();
}
