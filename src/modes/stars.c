#include "modes/stars.h"

#include <glib/gi18n.h>

#include "modes/levels.h"
#include "modes/modes.h"
#include "modes/ways.h"
#include "modes/worlds.h"

#define MOST_DETOURS 999
#define ALL_GOALS G_MAXUINT64

struct SnakeJudge {
  int number;
  SnakeWays *ways;

  int steps;
  SnakeOutcome outcome;
  int detours;
  int free_steps;

  /* With several things to go for, nearly any step leads to one. So a step has to serve a goal that
   * the steps before it have served, and a change of mind is a detour. */
  guint64 pursued;
  guint64 served[SNAKE_N_DIRECTIONS]; /* by each choice of the next step */
};

char *
snake_stars_describe (int number, int star)
{
  int limit = snake_stars_get_limit (number, star);

  if (star == 0) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);

    return snake_describe_quota (level->quota);
  }
  if (limit == 0)
    return g_strdup (_ ("No detours"));
  /* Translators: what a star asks for. A detour is one step off the shortest way. */
  return g_strdup_printf (ngettext ("At most %d detour", "At most %d detours", limit), limit);
}

gboolean
snake_stars_are_open_to (const SnakeRecord *record)
{
  return snake_record_is_ranked (record) && !(record->info.aids & SNAKE_AID_KNOWN_FOOD);
}

const char *
snake_stars_explain (void)
{
  return _ ("A step off the shortest way is a detour, except just after a bite");
}

static void
look_ahead (SnakeJudge *judge, const SnakeGame *game)
{
  const GArray *ways = snake_ways_find (judge->ways, game);

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    /* Where there is no way, no step is off it. */
    judge->served[direction] = ways->len == 0 ? ALL_GOALS : 0;
    for (guint i = 0; i < ways->len; i++)
      if (g_array_index (ways, SnakeWay, i).openings & 1U << direction)
        judge->served[direction] |= g_array_index (ways, SnakeWay, i).goal;
  }
}

static void
weigh_move (SnakeJudge *judge, const SnakeGame *game)
{
  SnakeDirection direction = game->players[0].heading;

  if (judge->free_steps <= SNAKE_STEPS_TO_GLIDE &&
      snake_events_find (&game->events, SNAKE_EVENT_TURNED, 0) != NULL)
    judge->free_steps = 0;

  if (judge->free_steps > 0) {
    judge->free_steps--;
  } else if (judge->pursued & judge->served[direction]) {
    judge->pursued &= judge->served[direction];
  } else {
    judge->detours++;
    judge->pursued = ALL_GOALS;
  }
}

void
snake_judge_see (SnakeJudge *judge, const SnakeGame *game)
{
  if (game->steps <= judge->steps)
    return;

  judge->steps = game->steps;
  judge->outcome = game->players[0].outcome;
  if (judge->detours == MOST_DETOURS)
    return;

  /* A step that eats has led somewhere, whatever seemed the way before. */
  if (snake_ways_have_changed (game)) {
    judge->free_steps = SNAKE_STEPS_TO_LOOK + SNAKE_STEPS_TO_GLIDE;
    judge->pursued = ALL_GOALS;
  } else if (snake_events_find (&game->events, SNAKE_EVENT_MOVED, 0) != NULL) {
    weigh_move (judge, game);
  }
  if (judge->free_steps <= SNAKE_STEPS_TO_GLIDE && !game->over)
    look_ahead (judge, game);
}

SnakeJudge *
snake_judge_new (const SnakeRecord *record)
{
  g_autoptr (SnakeGame) game = NULL;
  SnakeRecordCursor cursor = { 0 };
  SnakeJudge *judge = NULL;

  if (snake_mode_has_source (record->info.mode, SNAKE_SOURCE_LEVEL) && record->level != NULL &&
      record->rules.seats == 1 && snake_world_of_level (record->info.level_number) != NULL)
    game = snake_record_start (record, NULL);
  if (game == NULL)
    return NULL;

  judge = g_new (SnakeJudge, 1);
  *judge = (SnakeJudge){
    .number = record->info.level_number,
    .ways = snake_ways_new (&game->board),
    .steps = -1,
  };
  snake_judge_see (judge, game);
  while (snake_record_has_next (record, game)) {
    snake_record_play_next (record, &cursor, game);
    snake_judge_see (judge, game);
  }
  return judge;
}

void
snake_judge_free (SnakeJudge *judge)
{
  snake_ways_free (judge->ways);
  g_free (judge);
}

int
snake_judge_get_level (const SnakeJudge *judge)
{
  return judge->number;
}

int
snake_judge_get_detours (const SnakeJudge *judge)
{
  return judge->detours;
}

guint
snake_judge_get_possible (const SnakeJudge *judge)
{
  guint stars = 0;

  if (judge->outcome != SNAKE_OUTCOME_UNFINISHED && judge->outcome != SNAKE_OUTCOME_WON)
    return 0;
  for (int star = 0; star < SNAKE_N_STARS; star++)
    if (judge->detours <= snake_stars_get_limit (judge->number, star))
      stars |= 1U << star;
  return stars;
}

guint
snake_judge_get_earned (const SnakeJudge *judge)
{
  return judge->outcome == SNAKE_OUTCOME_WON ? snake_judge_get_possible (judge) : 0;
}
