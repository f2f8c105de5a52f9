/* The computer on levels as people draw them, and its try in a thread. */
#include "ai/bot.h"
#include "ai/progress.h"
#include "session/level-trial.h"
#include "support-levels.h"

#define N_SEEDS (g_test_thorough () ? 50 : 4)
#define STEP_MS 120

static const struct {
  const char *name;
  const char *text;
} drawings[] = {
  { "one-door", "quota: 15\n"
                "################\n"
                "#.......#......#\n"
                "#..>....#......#\n"
                "#.......#......#\n"
                "#..............#\n"
                "#.......#......#\n"
                "#.......#......#\n"
                "################\n" },
  { "three-rooms", "quota: 20\n"
                   "###################\n"
                   "#.....#.....#.....#\n"
                   "#.....#.....#.....#\n"
                   "#.....#.....#.....#\n"
                   "#.....#.....#.....#\n"
                   "#.....#.....#.....#\n"
                   "###.#####.#####.###\n"
                   "#.................#\n"
                   "#..>..............#\n"
                   "#.................#\n"
                   "###################\n" },
  { "corridor", "quota: 12\n"
                "####################\n"
                "#.....########.....#\n"
                "#..>..##....##.....#\n"
                "#.....##.##.##.....#\n"
                "#........##........#\n"
                "#.....########.....#\n"
                "#.....########.....#\n"
                "####################\n" },
  { "locked-doors", "quota: 10\n"
                    "###################\n"
                    "#.....#.....#.....#\n"
                    "#..>..#..b..#..*..#\n"
                    "#.....p.....#.....#\n"
                    "#.....#.....q.....#\n"
                    "#.a...#.....#..*..#\n"
                    "#.....#.....#.....#\n"
                    "###################\n" },
  { "crates", "quota: 6\n"
              "################\n"
              "#.......#......#\n"
              "#..>....#......#\n"
              "#.......#..m...#\n"
              "#...$..........#\n"
              "#.......#..$...#\n"
              "#.m.....#......#\n"
              "#.......#......#\n"
              "################\n" },
  { "portal-room", "quota: 12\n"
                   "###############\n"
                   "#.......#.....#\n"
                   "#..>....#.....#\n"
                   "#.......#.....#\n"
                   "#......1#1....#\n"
                   "#.......#.....#\n"
                   "#.......#.....#\n"
                   "###############\n" },
};

/* The key lies behind the snake, and there is room to turn only beyond the lock. */
static const char hopeless[] = "quota: 3\n"
                               "##############\n"
                               "#..#######...#\n"
                               "#.a...>..p...#\n"
                               "#..#######...#\n"
                               "##############\n"
                               "##############\n"
                               "##############\n"
                               "##############\n";

/* Returns how many of the games were won. */
static int
play_all (const SnakeLevel *level, SnakeDriver driver)
{
  int n_won = 0;
  int steps = 0;
  int bites = 0;

  for (int seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (SnakeGame) game = new_game_on (level, 1, seed);
    g_autoptr (SnakeBot) bot = snake_bot_new (driver, game, 0, seed);
    SnakeProgress progress = { 0 };

    while (!game->over && !snake_progress_has_stalled (&progress, game))
      snake_game_step (game, (SnakeDirection[]){ snake_bot_choose (bot, game) });
    n_won += game->players[0].outcome == SNAKE_OUTCOME_WON;
    steps += game->steps;
    bites += game->players[0].eaten;
  }
  g_test_message ("Driver %d clears %d of %d, in %d steps a bite", driver, n_won, N_SEEDS,
                  steps / MAX (1, bites));
  return n_won;
}

static void
test_clears (gconstpointer text)
{
  g_autoptr (SnakeLevel) level = parse_level (text);

  if (g_test_thorough ())
    play_all (level, SNAKE_DRIVER_CLEVER);
  g_assert_cmpint (play_all (level, SNAKE_DRIVER_AUTOPILOT), >=, N_SEEDS - N_SEEDS / 10);
}

static void
test_circling_stalls (void)
{
  g_autoptr (SnakeLevel) level = parse_level (drawings[3].text);
  g_autoptr (SnakeGame) game = new_game_on (level, 1, 0);
  SnakeProgress progress = { 0 };

  while (!snake_progress_has_stalled (&progress, game))
    snake_game_step (game, (SnakeDirection[]){ (SNAKE_RIGHT + game->steps) % SNAKE_N_DIRECTIONS });
  g_assert_cmpint (game->steps, ==, snake_progress_get_limit (game));

  game->players[0].eaten++;
  g_assert_false (snake_progress_has_stalled (&progress, game));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static SnakeLevelTrial *
try_level (const char *text, GCancellable *cancellable, GError **error)
{
  g_autoptr (SnakeLevel) level = parse_level (text);
  g_autoptr (GAsyncResult) result = NULL;

  snake_level_try_async (level, STEP_MS, cancellable, keep_result, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return snake_level_try_finish (result, error);
}

static void
test_trial_clears (void)
{
  g_autoptr (SnakeLevelTrial) trial = try_level (drawings[0].text, NULL, NULL);
  g_autoptr (SnakeGame) end = snake_record_verify (trial->best, NULL, NULL, NULL);

  g_assert_cmpint (trial->n_cleared, ==, trial->is_undecided ? 0 : trial->n_tries);
  g_assert_cmpint (end->players[0].eaten, ==, trial->most_bites);
  g_assert_true (trial->is_undecided || end->players[0].outcome == SNAKE_OUTCOME_WON);
  g_assert_cmpint (trial->best->rules.step_ms, ==, STEP_MS);
  g_assert_cmpint (trial->best->info.aids, ==, SNAKE_AID_COMPUTER);
  g_assert_cmpint (trial->best->info.drivers[0], ==, SNAKE_DRIVER_AUTOPILOT);
}

static void
test_trial_fails (void)
{
  g_autoptr (SnakeLevelTrial) trial = try_level (hopeless, NULL, NULL);

  g_assert_cmpint (trial->n_tries, >, 0);
  g_assert_cmpint (trial->n_cleared, ==, 0);
  g_assert_cmpint (trial->most_bites, ==, 0);
}

static void
test_trial_is_cancelled (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (try_level (drawings[0].text, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (drawings); i++) {
    g_autofree char *path = g_strconcat ("/drawn-levels/clears/", drawings[i].name, NULL);

    g_test_add_data_func (path, drawings[i].text, test_clears);
  }
  g_test_add_func ("/drawn-levels/circling-stalls", test_circling_stalls);
  g_test_add_func ("/drawn-levels/trial/clears", test_trial_clears);
  g_test_add_func ("/drawn-levels/trial/fails", test_trial_fails);
  g_test_add_func ("/drawn-levels/trial/is-cancelled", test_trial_is_cancelled);
  return g_test_run ();
}
