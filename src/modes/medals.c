#include "modes/medals.h"

#include <glib/gi18n.h>

#include "modes/daily.h"

/* Every number here is fixed for good, like the days themselves. They were fitted to the scores of
 * a good player, as docs/daily.md tells. */
#define OPEN_GOLD 675
#define MAZE_GOLD 415
#define USUAL_CELLS 330
#define USUAL_STEP_MS 150
#define SIZE_DAMPING 730 /* slips end most games, so twice the room is far from twice the score */
#define MOST_POINTS_A_CELL 4
#define LEAST_TARGET 40

static const struct {
  const char *name;
  const char *icon_name;
  int open_percent; /* of gold */
  int maze_percent;
} medals[] = {
  [SNAKE_MEDAL_BRONZE] = { NC_ ("medal", "Bronze"), "snake-medal-bronze", 20, 15 },
  [SNAKE_MEDAL_SILVER] = { NC_ ("medal", "Silver"), "snake-medal-silver", 55, 50 },
  [SNAKE_MEDAL_GOLD] = { NC_ ("medal", "Gold"), "snake-medal-gold", 100, 100 },
};

/* What each twist does to a score. Those with 0 are never played in a maze. */
static const struct {
  const char *id;
  int open_percent;
  int maze_percent;
} twists[] = {
  { "borderless", 165, 0 }, { "portals", 160, 140 }, { "bricks", 65, 0 },  { "feast", 150, 145 },
  { "poison", 105, 75 },    { "rush", 135, 105 },    { "twin", 135, 110 }, { "wings", 90, 75 },
  { "mirror", 95, 0 },      { "statues", 80, 0 },    { "keys", 100, 75 },  { "crates", 60, 0 },
};

/* The same for each maze, from the first. */
static const int maze_percents[] = {
  95,  130, 125, 150, 95, 135, 100, 180, 115, 120, 155, 105, 90, 80, 135,
  115, 100, 115, 95,  80, 125, 105, 140, 80,  95,  75,  70,  70, 70, 70,
};

static int
get_gold (const SnakeRecord *record)
{
  const SnakeRules *rules = &record->rules;
  gboolean is_maze = record->level != NULL;
  int cells = rules->columns * rules->rows;
  int gold = is_maze ? MAZE_GOLD * maze_percents[record->info.level_number - 1] / 100
                     : OPEN_GOLD * (cells + SIZE_DAMPING) / (USUAL_CELLS + SIZE_DAMPING);

  for (gsize i = 0; i < G_N_ELEMENTS (twists); i++)
    if (rules->twists & snake_twists_find_bit (twists[i].id))
      gold = gold * (is_maze ? twists[i].maze_percent : twists[i].open_percent) / 100;
  if (is_maze)
    cells -= snake_level_count_walls (record->level);
  if (rules->twists & snake_twists_find_bit ("mirror"))
    cells /= 2;

  /* A very long snake takes patience rather than skill. */
  return MIN (gold * rules->step_ms / USUAL_STEP_MS, MOST_POINTS_A_CELL * cells);
}

SnakeTargets
snake_targets_for_day (int day)
{
  g_autoptr (SnakeRecord) record = snake_daily_new_record (day);
  SnakeTargets targets = { 0 };
  int gold = get_gold (record);

  for (SnakeMedal medal = SNAKE_MEDAL_BRONZE; medal <= SNAKE_MEDAL_GOLD; medal++) {
    int percent = record->level != NULL ? medals[medal].maze_percent : medals[medal].open_percent;

    targets.scores[medal] = MAX (LEAST_TARGET, (gold * percent + 500) / 1000 * 10);
  }
  return targets;
}

SnakeMedal
snake_targets_judge (const SnakeTargets *targets, int score)
{
  SnakeMedal medal = SNAKE_MEDAL_GOLD;

  while (medal > SNAKE_MEDAL_NONE && score < targets->scores[medal])
    medal--;
  return medal;
}

gboolean
snake_medals_are_open_to (const SnakeRecord *record)
{
  return record->info.day != 0 && record->info.ghost == 0 &&
         !(record->info.aids & SNAKE_AID_KNOWN_FOOD) && snake_record_is_ranked (record);
}

const char *
snake_medal_get_name (SnakeMedal medal)
{
  return medal != SNAKE_MEDAL_NONE ? g_dpgettext2 (NULL, "medal", medals[medal].name) : NULL;
}

const char *
snake_medal_get_icon_name (SnakeMedal medal)
{
  return medals[medal].icon_name;
}
