#pragma once

#include "engine/record.h"

/* In order of worth. */
typedef enum {
  SNAKE_MEDAL_NONE,
  SNAKE_MEDAL_BRONZE,
  SNAKE_MEDAL_SILVER,
  SNAKE_MEDAL_GOLD,
} SnakeMedal;

/* The score that each medal of a day takes. That of SNAKE_MEDAL_NONE is 0. */
typedef struct {
  int scores[SNAKE_MEDAL_GOLD + 1];
} SnakeTargets;

/* The same for everyone, and in every version. It takes microseconds. */
SnakeTargets snake_targets_for_day (int day);

/* The best medal that @score is enough for. */
SnakeMedal snake_targets_judge (const SnakeTargets *targets, int score);

/* Whether @record is a Daily that can earn a medal: not practice, a race or the computer's. */
gboolean snake_medals_are_open_to (const SnakeRecord *record);

/* These are static, and NULL for SNAKE_MEDAL_NONE. The name is translated. */
const char *snake_medal_get_name (SnakeMedal medal);
const char *snake_medal_get_icon_name (SnakeMedal medal);
