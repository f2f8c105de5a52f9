/* How many steps the autopilot takes, what it costs, and whether it ever loses. Name the parts to
 * run as arguments, or none for all. */
#include "ai/autopilot/autopilot.h"

#include <math.h>
#include <stdio.h>
#include <time.h>

#include "support.h"

/* The constants were tuned on seeds below 1000. */
#define FIRST_SEED 1000000
#define N_MIXED_GAMES 10000
#define N_TIMED_GAMES 5

static int n_losses;

static double
cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

/* Returns the number of steps. Adds each decision's microseconds to @times, unless it is NULL. */
static int
play_out (SnakeRules rules, int number, GArray *times)
{
  g_autoptr (SnakeGame) game = new_game (rules, FIRST_SEED + number);
  g_autoptr (SnakeAutopilot) autopilot = snake_autopilot_new (game);
  gint64 max_steps = (gint64) game->board.n_cells * game->board.n_cells;

  while (!game->over && game->steps < max_steps) {
    gint64 start = times != NULL ? g_get_monotonic_time () : 0;
    SnakeDirection direction = snake_autopilot_choose (autopilot, game);

    if (times != NULL)
      g_array_append_vals (times, &(int){ (int) (g_get_monotonic_time () - start) }, 1);
    snake_game_step (game, &direction);
  }

  if (game->players[0].outcome != SNAKE_OUTCOME_WON) {
    printf ("LOST on %dx%d from length %d with seed %d\n", rules.columns, rules.rows,
            rules.start_length, FIRST_SEED + number);
    n_losses++;
  }
  return game->steps;
}

static void
print_mean (int columns, int rows, int n_games)
{
  double start = cpu_ms ();
  double sum = 0;
  double sum_of_squares = 0;
  double variance = 0;

  for (int number = 0; number < n_games; number++) {
    double steps = play_out (classic_rules (columns, rows), number, NULL);

    sum += steps;
    sum_of_squares += steps * steps;
  }
  variance = (sum_of_squares - sum * sum / n_games) / (n_games - 1);
  printf ("%dx%d, %d games: mean %.0f steps, standard error %.0f, %.1f ms of CPU a game\n", columns,
          rows, n_games, sum / n_games, sqrt (variance / n_games), (cpu_ms () - start) / n_games);
}

static void
run_steps (void)
{
  print_mean (10, 10, 1000);
  print_mean (20, 20, 200);
  print_mean (30, 30, 100);
}

static void
run_odd (void)
{
  print_mean (21, 20, 100);
  print_mean (21, 21, 100);
}

static int
compare_ints (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
print_decisions (int columns, int rows, int n_games)
{
  static const double percentiles[] = { 50, 99, 99.9, 99.99, 100 };
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (int));
  double start = cpu_ms ();

  for (int number = 0; number < n_games; number++)
    play_out (classic_rules (columns, rows), number, times);
  printf ("%dx%d, %d played: %u steps and %.1f s of CPU a game\n", columns, rows, n_games,
          times->len / n_games, (cpu_ms () - start) / 1000 / n_games);

  g_array_sort (times, compare_ints);
  for (guint i = 0; i < G_N_ELEMENTS (percentiles); i++)
    printf ("  %g%% of decisions take at most %.3f ms\n", percentiles[i],
            g_array_index (times, int, (guint) ((times->len - 1) * percentiles[i] / 100)) / 1e3);
}

static void
run_decisions (void)
{
  print_decisions (80, 40, N_TIMED_GAMES);
}

/* Mostly small boards, where the tight spots come thickest. */
static void
run_losses (void)
{
  SnakeRandom random = { FIRST_SEED };
  int n_before = n_losses;

  for (int number = 0; number < N_MIXED_GAMES; number++) {
    int n_sides = number % 50 == 0 ? 33 : 8;
    int columns = SNAKE_MIN_SIDE + snake_random_below (&random, n_sides);
    int rows = SNAKE_MIN_SIDE + snake_random_below (&random, n_sides);
    SnakeRules rules = classic_rules (columns, rows);

    rules.start_length = 3 + number % 3;
    play_out (rules, number, NULL);
  }
  printf ("%d losses in %d games of mixed sizes\n", n_losses - n_before, N_MIXED_GAMES);
}

static void
run_largest (void)
{
  print_decisions (SNAKE_MAX_SIDE, SNAKE_MAX_SIDE, 1);
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "steps", "odd", "decisions", "losses", "largest", NULL };
  static void (*const parts[]) (void) = { run_steps, run_odd, run_decisions, run_losses,
                                          run_largest };

  for (int i = 1; i < argc; i++)
    if (!g_strv_contains (names, argv[i])) {
      fprintf (stderr, "Usage: %s [steps] [odd] [decisions] [losses] [largest]\n", argv[0]);
      return 2;
    }

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc == 1 || g_strv_contains ((const char *const *) argv + 1, names[i])) {
      parts[i]();
      fflush (stdout);
    }
  return n_losses > 0;
}
