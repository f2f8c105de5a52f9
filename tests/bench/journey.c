/* The curve of the journey: how computer players fare on each level, as a Markdown table.
 * Detours are percentiles of the cleared games: 25, 50 and 75, but 50, 75 and 90 when steady.
 * Usage: bench-journey [--games N] [--first-seed N] [--step-ms N] [LEVEL|FIRST-LAST]... */
#include <stdio.h>

#include "modes/levels.h"
#include "pilot.h"

static int n_games = 200;
static int first_seed = 1000000; /* the limits come from seeds below this one */
static int step_ms = 150;

static const GOptionEntry options[] = {
  { "games", 'n', 0, G_OPTION_ARG_INT, &n_games, "Games a level for each player", "N" },
  { "first-seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "The seed of the first game", "N" },
  { "step-ms", 0, 0, G_OPTION_ARG_INT, &step_ms, "The speed, if not Normal", "N" },
  { NULL },
};

/* The arrays hold ints, one for each game that was cleared. */
typedef struct {
  int n_earned[SNAKE_N_STARS];
  GArray *seconds;
  GArray *detours;
} Tally;

static void
tally_clear (Tally *tally)
{
  g_array_unref (tally->seconds);
  g_array_unref (tally->detours);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Tally, tally_clear)

static Tally
play_games (const Pilot *pilot, int number)
{
  Tally tally = {
    .seconds = g_array_new (FALSE, FALSE, sizeof (int)),
    .detours = g_array_new (FALSE, FALSE, sizeof (int)),
  };

  for (int i = 0; i < n_games; i++) {
    Attempt attempt = pilot_play (pilot, number, step_ms, (guint64) first_seed + i);
    int seconds = (int) ((attempt.elapsed_ms + 500) / 1000);

    for (int star = 0; star < SNAKE_N_STARS; star++)
      tally.n_earned[star] += (attempt.stars & 1U << star) != 0;
    if (attempt.stars != 0) {
      g_array_append_val (tally.seconds, seconds);
      g_array_append_val (tally.detours, attempt.detours);
    }
  }
  return tally;
}

static int
compare (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static int
find_percentile (GArray *values, guint percent)
{
  g_array_sort (values, compare);
  return values->len > 0 ? g_array_index (values, int, values->len *percent / 100) : 0;
}

static double
get_rate (const Tally *tally, int star)
{
  return 100.0 * tally->n_earned[star] / n_games;
}

static void
report (int number)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (number);
  g_auto (Tally) human = play_games (&human_pilot, number);
  g_auto (Tally) steady = play_games (&steady_pilot, number);

  printf ("| %2d | %2d | %2d, %2d ", number, level->quota, snake_stars_get_limit (number, 1),
          snake_stars_get_limit (number, 2));
  printf ("| %3.0f%% | %3d s | %3.0f%% | %3.0f%% | %2d, %2d, %3d ", get_rate (&human, 0),
          find_percentile (human.seconds, 50), get_rate (&human, 1), get_rate (&human, 2),
          find_percentile (human.detours, 25), find_percentile (human.detours, 50),
          find_percentile (human.detours, 75));
  printf ("| %3.0f%% | %2d, %2d, %2d |\n", get_rate (&steady, 2),
          find_percentile (steady.detours, 50), find_percentile (steady.detours, 75),
          find_percentile (steady.detours, 90));
}

static gboolean
report_range (const char *text)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  gint64 first = 0;
  gint64 last = 0;

  if (ends[0] == NULL || !g_ascii_string_to_signed (ends[0], 10, 1, SNAKE_N_LEVELS, &first, NULL) ||
      !g_ascii_string_to_signed (ends[ends[1] != NULL], 10, first, SNAKE_N_LEVELS, &last, NULL)) {
    g_printerr ("%s: levels go from 1 to %d\n", text, SNAKE_N_LEVELS);
    return FALSE;
  }
  for (gint64 number = first; number <= last; number++)
    report ((int) number);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[LEVEL|FIRST-LAST]...");
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || n_games < 1 ||
      step_ms < SNAKE_MIN_STEP_MS || step_ms > SNAKE_MAX_STEP_MS) {
    g_printerr ("%s\n", error != NULL ? error->message : "A number is out of range");
    return 1;
  }

  puts ("| Level | Quota | Limits | Cleared | Time | ★★ | ★★★ | Detours "
        "| Steady: ★★★ | Steady: detours |\n|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
  for (int number = 1; argc == 1 && number <= SNAKE_N_LEVELS; number++)
    report (number);
  for (int i = 1; i < argc; i++)
    if (!report_range (argv[i]))
      return 1;
  return 0;
}
