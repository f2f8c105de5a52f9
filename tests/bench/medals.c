/* How often players of three kinds win each medal of Daily. docs/daily.md has the method.
 *
 *   bench-medals [DAYS [--each]]
 */
#include "modes/medals.h"
#include "ai/bot.h"
#include "modes/daily.h"

#define JANUARY_2026 739617
#define FEBRUARY_2027 740013
#define GAMES_A_DAY 12
#define TRIES_FOR_GOLD 20
#define STEP_LIMIT 6000

/* At 150 ms a step. Both chances grow with the speed. */
typedef struct {
  const char *name;
  int late_percent;    /* of turns */
  int unsaved_percent; /* of those that the moment's grace before a crash does not save */
} Player;

static const Player casual = { "casual", 30, 40 };
static const Player good = { "good", 15, 20 };
/* Its late turns do no harm, but make each try another game. */
static const Player expert = { "expert", 3, 0 };

static gboolean
happens (int percent, const SnakeGame *game, SnakeRandom *random)
{
  return (int) snake_random_below (random, 100 * snake_game_get_step_ms (game)) < percent * 150;
}

static SnakeDirection
steer (const Player *player, SnakeBot *bot, const SnakeGame *game, SnakeRandom *random)
{
  SnakeDirection wanted = snake_bot_choose (bot, game);
  SnakeDirection course = snake_game_get_course (game, 0);

  if (wanted == SNAKE_NO_DIRECTION || !happens (player->late_percent, game, random))
    return wanted;
  if (snake_game_is_blocked (game, 0, course) && !happens (player->unsaved_percent, game, random))
    return wanted;
  return course;
}

/* Returns the highest score that the game reached, which is what a medal goes by. */
static int
play_day (const Player *player, const SnakeRecord *record, guint64 seed, int enough)
{
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_CLEVER, game, 0, seed);
  SnakeRandom random = { snake_hash (record->seed, seed) };
  int best = 0;

  while (!game->over && game->steps < STEP_LIMIT && best < enough) {
    SnakeDirection direction = steer (player, bot, game, &random);

    snake_game_step (game, &direction);
    best = MAX (best, snake_game_get_score (game));
  }
  return best;
}

static void
measure_rates (const Player *player, int n_days, gboolean prints_each)
{
  int won[2][SNAKE_MEDAL_GOLD + 1] = { 0 };

  for (int day = FEBRUARY_2027; day < FEBRUARY_2027 + n_days; day++) {
    g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
    SnakeTargets targets = snake_targets_for_day (day);
    const SnakeRules *rules = &record->rules;

    for (int seed = 0; seed < GAMES_A_DAY; seed++) {
      int score = play_day (player, record, seed, G_MAXINT);

      for (int medal = 0; medal <= (int) snake_targets_judge (&targets, score); medal++)
        won[record->level != NULL][medal]++;
      if (prints_each)
        g_print ("%s day=%d cells=%d step-ms=%d twists=%d level=%d gold=%d score=%d\n",
                 player->name, day, rules->columns * rules->rows, rules->step_ms, rules->twists,
                 record->info.level_number, targets.scores[SNAKE_MEDAL_GOLD], score);
    }
  }
  for (int in_maze = 0; in_maze < 2; in_maze++) {
    const int *count = won[in_maze];

    g_print ("%s, %s: bronze %.0f%%, silver %.0f%%, gold %.1f%% of %d games\n", player->name,
             in_maze ? "maze" : "open board", 100.0 * count[1] / count[0],
             100.0 * count[2] / count[0], 100.0 * count[3] / count[0], count[0]);
  }
}

/* Returns whether gold was reached on each of the days. */
static gboolean
reach_gold (int first, int end)
{
  int n_missed = 0;
  int most_tries = 0;

  for (int day = first; day < end; day++) {
    g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
    int gold = snake_targets_for_day (day).scores[SNAKE_MEDAL_GOLD];
    int tries = 1;

    while (tries <= TRIES_FOR_GOLD && play_day (&expert, record, tries, gold) < gold)
      tries++;
    if (tries > TRIES_FOR_GOLD)
      g_print ("no gold on day %d: twists %d, level %d, %d points\n", day, record->rules.twists,
               record->info.level_number, gold);
    n_missed += tries > TRIES_FOR_GOLD;
    most_tries = MAX (most_tries, tries);
  }
  g_print ("%s: gold on %d of %d days, in at most %d tries\n", expert.name, end - first - n_missed,
           end - first, most_tries);
  return n_missed == 0;
}

int
main (int argc, char **argv)
{
  int n_days = argc > 1 ? (int) g_ascii_strtoll (argv[1], NULL, 10) : 735;
  gboolean prints_each = argc > 2;

  measure_rates (&casual, n_days, prints_each);
  measure_rates (&good, n_days, prints_each);
  return prints_each || reach_gold (JANUARY_2026, FEBRUARY_2027 + 5 * n_days) ? 0 : 1;
}
