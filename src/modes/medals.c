#include "modes/medals.h"

#include <glib/gi18n.h>

#include "modes/daily.h"

static const struct {
  const char *name;
  const char *icon_name;
  int percent; /* of gold's score */
} medals[] = {
  [SNAKE_MEDAL_BRONZE] = { NC_ ("medal", "Bronze"), "snake-medal-bronze", 25 },
  [SNAKE_MEDAL_SILVER] = { NC_ ("medal", "Silver"), "snake-medal-silver", 55 },
  [SNAKE_MEDAL_GOLD] = { NC_ ("medal", "Gold"), "snake-medal-gold", 100 },
};

SnakeTargets
snake_targets_for_day (int day)
{
  SnakeTargets targets = { 0 };
  SnakeRules rules;

  snake_daily_get_game (day, &rules);
  for (SnakeMedal medal = SNAKE_MEDAL_BRONZE; medal <= SNAKE_MEDAL_GOLD; medal++)
    targets.scores[medal] = 2 * rules.columns * rules.rows * medals[medal].percent / 1000 * 10;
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
