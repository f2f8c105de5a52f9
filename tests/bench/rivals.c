/* How the computer strengths fare against each other and alone, and how long they think.
 * Usage: bench-rivals [duels|boards|alone|timing [FIRST-SEED]] */
#include <stdio.h>

#include "ai/bot.h"
#include "ai/search/board-queries.h"
#include "modes/levels.h"
#include "support.h"

/* The strengths were tuned on seeds below this one. */
#define FIRST_SEED 1000000
#define N_DUELS 200
#define N_OTHER_ROUNDS 40
#define N_SOLO_GAMES 10
#define N_TIMED_STEPS 5000
#define QUOTA 12
#define MAX_STEPS 100000

#define CHASER SNAKE_DRIVER_PERSON
#define GENTLE SNAKE_DRIVER_GENTLE
#define CLEVER SNAKE_DRIVER_CLEVER
#define RUTHLESS SNAKE_DRIVER_RUTHLESS

static const char *const driver_names[] = { "chaser", "gentle", "clever", "ruthless" };
static guint64 first_seed = FIRST_SEED;

/* The shortest way to the nearest food round what is there now; failing that, any free move. */
static SnakeDirection
chase (const SnakeGame *game, int seat)
{
  const SnakeBoard *board = &game->board;
  g_autofree int *queue = g_new (int, board->n_cells);
  g_autofree guint8 *openings = g_new0 (guint8, board->n_cells); /* a direction plus 1 */
  int n_queued = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    if (snake_query_is_open (game, seat, direction)) {
      queue[n_queued] = snake_query_target (game, seat, direction);
      openings[queue[n_queued++]] = direction + 1;
    }
  }

  for (int i = 0; i < n_queued; i++) {
    if (snake_board_kind (board, queue[i]) == SNAKE_CELL_FOOD)
      return openings[queue[i]] - 1;
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->next[queue[i]][direction];

      if (snake_board_kind (board, next) < SNAKE_CELL_BODY && openings[next] == 0) {
        openings[next] = openings[queue[i]];
        queue[n_queued++] = next;
      }
    }
  }
  return n_queued > 0 ? openings[queue[0]] - 1 : SNAKE_NO_DIRECTION;
}

/* Adds the microseconds of each decision to @times, unless that is NULL. */
static void
play_game (SnakeGame *game, const SnakeDriver *drivers, guint64 seed, GArray *times)
{
  SnakeBot *bots[SNAKE_MAX_SEATS] = { NULL };
  int seats = game->rules.seats;

  for (int seat = 0; seat < seats; seat++)
    if (drivers[seat] != CHASER)
      bots[seat] = snake_bot_new (drivers[seat], game, seat, seed);

  while (!game->over && game->steps < (times != NULL ? N_TIMED_STEPS : MAX_STEPS)) {
    SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };

    for (int seat = 0; seat < seats; seat++) {
      gint64 start = g_get_monotonic_time ();

      if (game->players[seat].outcome != SNAKE_OUTCOME_UNFINISHED)
        continue;
      directions[seat] =
          bots[seat] != NULL ? snake_bot_choose (bots[seat], game) : chase (game, seat);
      if (times != NULL)
        g_array_append_vals (times, &(int){ (int) (g_get_monotonic_time () - start) }, 1);
    }
    snake_game_step (game, directions);
  }

  for (int seat = 0; seat < seats; seat++)
    g_clear_pointer (&bots[seat], snake_bot_free);
}

static SnakeRules
versus_rules (int columns, int rows, int seats)
{
  SnakeRules rules = classic_rules (columns, rows);

  rules.seats = seats;
  rules.quota = QUOTA;
  return rules;
}

/* Plays each seed once with @hero in each seat, and @rival in the others. */
static void
report_rounds (const char *place,
               SnakeRules rules,
               const SnakeLevel *level,
               SnakeDriver hero,
               SnakeDriver rival,
               int n_rounds)
{
  int n_won = 0;
  int n_drawn = 0;
  int n_crashed = 0;
  int n_outlived = 0;
  int longest = 0;

  for (int round = 0; round < n_rounds; round++) {
    guint64 seed = first_seed + round / rules.seats;
    int seat = round % rules.seats;
    SnakeDriver drivers[] = { rival, rival, rival, rival };
    g_autoptr (SnakeGame) game = snake_game_new (&rules, level, seed, NULL);
    const SnakePlayer *player = &game->players[seat];

    drivers[seat] = hero;
    play_game (game, drivers, seed, NULL);
    n_won += game->winner == seat;
    n_outlived += game->winner == seat && player->eaten < QUOTA;
    n_drawn += game->winner == SNAKE_NO_SEAT;
    n_crashed += player->outcome != SNAKE_OUTCOME_WON && player->outcome != SNAKE_OUTCOME_LOST;
    longest = MAX (longest, game->steps);
  }
  printf ("%-9s %-8s v %d %-8s won %5.1f%% of %3d (%3d as survivor), drew %2d, crashed %2d, "
          "longest %4d steps\n",
          place, driver_names[hero], rules.seats - 1, driver_names[rival], 100.0 * n_won / n_rounds,
          n_rounds, n_outlived, n_drawn, n_crashed, longest);
}

static void
report_ladder (const char *place, SnakeRules rules, const SnakeLevel *level, int n_rounds)
{
  report_rounds (place, rules, level, CLEVER, GENTLE, n_rounds);
  report_rounds (place, rules, level, RUTHLESS, CLEVER, n_rounds);
  report_rounds (place, rules, level, RUTHLESS, CHASER, n_rounds);
}

static void
report_duels (void)
{
  report_ladder ("20x20", versus_rules (20, 20, 2), NULL, N_DUELS);
}

static void
report_maze (int number)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (number);
  g_autofree char *place = g_strdup_printf ("level %d", number);
  SnakeRules rules = versus_rules (0, 0, 2);

  snake_level_apply (level, &rules);
  rules.quota = QUOTA;
  report_ladder (place, rules, level, N_OTHER_ROUNDS);
}

static void
report_boards (void)
{
  report_ladder ("10x10", versus_rules (10, 10, 2), NULL, N_OTHER_ROUNDS);
  report_ladder ("40x25", versus_rules (40, 25, 2), NULL, N_OTHER_ROUNDS);
  report_ladder ("20x20", versus_rules (20, 20, 4), NULL, N_OTHER_ROUNDS);
  report_maze (8);
  report_maze (30);
  for (SnakeDriver driver = GENTLE; driver <= RUTHLESS; driver++)
    report_rounds ("20x20", versus_rules (20, 20, 2), NULL, driver, driver, N_OTHER_ROUNDS);
}

static void
report_alone (void)
{
  for (int twist = 0; twist == 0 || snake_twists[twist - 1].id != NULL; twist++) {
    SnakeRules rules = classic_rules (20, 20);
    int eaten = 0;
    int n_unfinished = 0;

    rules.twists = (1 << twist) >> 1;
    for (guint64 seed = first_seed; seed < first_seed + N_SOLO_GAMES; seed++) {
      g_autoptr (SnakeGame) game = new_game (rules, seed);

      play_game (game, (SnakeDriver[SNAKE_MAX_SEATS]){ RUTHLESS }, seed, NULL);
      eaten += game->players[0].eaten;
      n_unfinished += !game->over;
    }
    printf ("20x20 alone, %-10s ate %6.1f on average; %d of %d still going after %d steps\n",
            twist > 0 ? snake_twists[twist - 1].id : "no twist", (double) eaten / N_SOLO_GAMES,
            n_unfinished, N_SOLO_GAMES, MAX_STEPS);
  }
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static void
report_times (SnakeRules rules)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint64 seed = first_seed; times->len < N_TIMED_STEPS; seed++) {
    g_autoptr (SnakeGame) game = new_game (rules, seed);

    play_game (game, (SnakeDriver[]){ RUTHLESS, RUTHLESS, RUTHLESS, RUTHLESS }, seed, times);
  }
  g_array_sort (times, compare_times);
  printf ("%3dx%-3d %d ruthless: median %5d us, 99th percentile %5d us, worst %5d us\n",
          rules.columns, rules.rows, rules.seats, g_array_index (times, int, times->len / 2),
          g_array_index (times, int, times->len * 99 / 100),
          g_array_index (times, int, times->len - 1));
}

static void
report_timing (void)
{
  report_times (classic_rules (80, 40));
  report_times (versus_rules (80, 40, 2));
  report_times (versus_rules (80, 40, 4));
  report_times (classic_rules (200, 200));
  report_times (versus_rules (200, 200, 2));
  report_times (versus_rules (200, 200, 4));
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*report) (void);
  } parts[] = {
    { "duels", report_duels },
    { "boards", report_boards },
    { "alone", report_alone },
    { "timing", report_timing },
  };

  if (argc > 2)
    first_seed = g_ascii_strtoull (argv[2], NULL, 10);
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (argc < 2 || g_str_equal (argv[1], parts[i].name))
      parts[i].report ();
  return 0;
}
