#pragma once

#include "modes/achievements.h"
#include "storage/store.h"

/* How far the player has got with each achievement. The store's changed::achievements tells of a
 * change. */

typedef struct {
  int count; /* from 0 to the goal */
  gboolean is_earned;
  gint64 date; /* on which it was earned, in seconds since 1970: one that GDateTime can hold */
} SnakeAchievementProgress;

SnakeAchievementProgress snake_achievement_get_progress (SnakeStore *store,
                                                         const SnakeAchievement *achievement);

int snake_achievements_count_earned (SnakeStore *store);

/* Keeps @value if it is the best so far or, of a set, adds to it; so nothing can count twice.
 * Returns whether this earned the achievement, which then has @date. */
gboolean snake_achievement_advance (SnakeStore *store,
                                    const SnakeAchievement *achievement,
                                    int value,
                                    gint64 date);
