/* A file may hold any rules at all. Each set of them plays or is refused. */
#include "modes/levels.h"
#include "support.h"

static SnakeRules
draw_rules (SnakeRandom *random)
{
  SnakeRules rules = { 0 };

  for (const SnakeField *field = snake_rules_fields; field->name != NULL; field++)
    snake_field_set (field, &rules,
                     field->minimum +
                         snake_random_below (random, MIN (field->maximum - field->minimum, 7) + 1));
  rules.seats = snake_random_below (random, 2) == 0 ? 1 : rules.seats;
  rules.twists = snake_random_below (random, 8) == 0 ? snake_random_below (random, G_MAXINT)
                                                     : draw_twists (random, rules.seats);
  return rules;
}

static void
test_play_or_are_refused (void)
{
  int n_played = 0;
  int most_events = 0;

  for (guint64 seed = 0; seed < (g_test_thorough () ? 100000 : 2500); seed++) {
    SnakeRandom random = { seed };
    SnakeRules rules = draw_rules (&random);
    g_autoptr (SnakeLevel) level =
        seed % 4 == 0 ? snake_levels_load (1 + snake_random_below (&random, SNAKE_N_LEVELS)) : NULL;
    g_autoptr (GError) error = NULL;
    g_autoptr (SnakeGame) game = NULL;

    rules.quota *= 10;
    if (level != NULL) {
      rules.columns = level->columns;
      rules.rows = level->rows;
    }
    game = snake_game_new (&rules, level, seed, &error);
    g_assert_true ((game == NULL) == (error != NULL));
    n_played += game != NULL;
    while (game != NULL && !game->over && game->steps < 300) {
      SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };

      for (int seat = 0; seat < rules.seats; seat++)
        directions[seat] = wander (game, seat, &random);
      snake_game_step (game, directions);
      assert_sound (game);
      most_events = MAX (most_events, game->events.length);
    }
  }
  g_test_message ("at most %d events in a step", most_events);
  g_assert_cmpint (n_played, >, 1500);
  g_assert_cmpint (most_events, <, SNAKE_MAX_EVENTS / 2);
}

static void
test_conflicts_are_explained (void)
{
  SnakeRules rules = classic_rules (20, 20);
  g_autoptr (GError) error = NULL;

  rules.twists = TWIST_KEYS | TWIST_CRATES;
  g_assert_null (snake_game_new (&rules, NULL, 1, &error));
  g_assert_cmpstr (error->message, ==, "Food is either locked up or crated");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/any-rules/play-or-are-refused", test_play_or_are_refused);
  g_test_add_func ("/any-rules/conflicts-are-explained", test_conflicts_are_explained);
  return g_test_run ();
}
