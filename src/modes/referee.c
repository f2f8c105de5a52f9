#include "modes/referee.h"

#include "modes/modes.h"
#include "modes/rounds.h"

#define FAST_STEP_MS 60
#define ROOMY_CELLS 400

static int
count_seats (const SnakeRules *rules, const SnakeRecordInfo *info, SnakeDriver driver)
{
  int count = 0;

  for (int seat = 0; seat < rules->seats; seat++)
    count += info->drivers[seat] == (int) driver;
  return count;
}

static SnakeTwistSet
get_twists (const SnakeRules *rules)
{
  SnakeTwistSet twists;

  snake_twist_set_init (&twists, rules);
  return twists;
}

static SnakeGameTraits
get_traits (const SnakeRules *rules, const SnakeRecordInfo *info, gboolean has_level)
{
  const SnakeTwistSet twists = get_twists (rules);
  const struct {
    SnakeGameTraits trait;
    gboolean holds;
  } checks[] = {
    { SNAKE_GAME_ALONE, rules->seats == 1 },
    { SNAKE_GAME_ROUNDS, snake_rules_have_rounds (rules) },
    { SNAKE_GAME_TOGETHER, rules->together && count_seats (rules, info, SNAKE_DRIVER_PERSON) == 2 },
    { SNAKE_GAME_RUTHLESS, count_seats (rules, info, SNAKE_DRIVER_RUTHLESS) > 0 },
    { SNAKE_GAME_RACE, info->ghost != 0 },
    { SNAKE_GAME_TIMED, !(info->aids & SNAKE_AID_STEP_BY_STEP) },
    { SNAKE_GAME_FAST, rules->step_ms <= FAST_STEP_MS },
    { SNAKE_GAME_DEADLY, twists.avert_crash == NULL },
    { SNAKE_GAME_OPEN, !has_level },
    { SNAKE_GAME_WALLED, !twists.wraps },
    { SNAKE_GAME_ROOMY, (gint64) rules->columns * rules->rows >= ROOMY_CELLS },
    { SNAKE_GAME_TWIST_MODE, snake_mode_find_or_classic (info->mode)->twists != 0 },
    { SNAKE_GAME_FOUR_TWISTS, __builtin_popcount (rules->twists) >= 4 },
  };
  SnakeGameTraits traits = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (checks); i++)
    if (checks[i].holds)
      traits |= checks[i].trait;
  return traits;
}

static gboolean
counts_for (const SnakeAchievement *achievement,
            const SnakeRecordInfo *info,
            SnakeGameTraits traits)
{
  return achievement->career == SNAKE_CAREER_NONE && (achievement->needs & ~traits) == 0 &&
         (achievement->mode == NULL || g_str_equal (achievement->mode, info->mode)) &&
         (!(info->aids & SNAKE_AID_KNOWN_FOOD) || (achievement->needs & SNAKE_GAME_RACE));
}

void
snake_referee_init (SnakeReferee *referee,
                    const SnakeRules *rules,
                    const SnakeRecordInfo *info,
                    gboolean has_level)
{
  /* A level from a file can be drawn to give anything away. */
  gboolean is_home_made = has_level && info->level_number == 0 && info->day == 0;
  SnakeGameTraits traits = get_traits (rules, info, has_level);

  *referee = (SnakeReferee){ 0 };
  if (is_home_made || (info->aids & (SNAKE_AID_REWIND | SNAKE_AID_COMPUTER)))
    return;

  for (int row = 0; row < SNAKE_N_ACHIEVEMENTS; row++)
    if (counts_for (&snake_achievements[row], info, traits))
      referee->rows[referee->n_rows++] = row;
}

/* Returns whether @value adds to the best. */
static gboolean
note (SnakeReferee *referee, int row, int value)
{
  int before = referee->best[row];

  if (value > 0)
    referee->best[row] = snake_achievement_merge (&snake_achievements[row], before, value);
  return referee->best[row] != before;
}

gboolean
snake_referee_judge_step (SnakeReferee *referee, const SnakeStep *step)
{
  const SnakePlayer *player = &step->game->players[0];
  SnakeSummary summary = { &step->game->rules, player->score, player->body.length, player->eaten };
  gboolean has_risen = FALSE;

  for (int i = 0; i < referee->n_rows; i++) {
    const SnakeAchievement *achievement = &snake_achievements[referee->rows[i]];

    has_risen |= note (referee, referee->rows[i],
                       achievement->measure_step != NULL
                           ? achievement->measure_step (step, &referee->memories[i])
                           : achievement->measure_summary (&summary));
  }
  return has_risen;
}

void
snake_referee_judge_summary (SnakeReferee *referee, const SnakeSummary *summary)
{
  for (int i = 0; i < referee->n_rows; i++)
    if (snake_achievements[referee->rows[i]].measure_summary != NULL)
      note (referee, referee->rows[i],
            snake_achievements[referee->rows[i]].measure_summary (summary));
}

void
snake_referee_judge_record (SnakeReferee *referee,
                            const SnakeRecord *record,
                            const SnakeRecord *own_ghost)
{
  g_autoptr (SnakeGame) game = NULL;
  SnakeRecordCursor cursor = { 0 };

  snake_referee_init (referee, &record->rules, &record->info, record->level != NULL);
  if (referee->n_rows > 0 && record->steps > 0)
    game = snake_record_start (record, NULL);

  while (game != NULL && snake_record_has_next (record, game)) {
    snake_record_play_next (record, &cursor, game);
    snake_referee_judge_step (referee, &(SnakeStep){ record, game, own_ghost });
  }
}
