#pragma once

#include <glib.h>

#define SNAKE_N_ACHIEVEMENTS 32

typedef struct {
  const char *id;          /* stored, and names its picture */
  const char *name;        /* untranslated, in the context "achievement" */
  const char *description; /* untranslated */
  int goal;                /* 1 if there is nothing to count */
  gboolean is_set;         /* what is measured is a set of bits, and each counts once */
} SnakeAchievement;

/* In the order in which they are listed. */
extern const SnakeAchievement snake_achievements[SNAKE_N_ACHIEVEMENTS];

/* Returns NULL for an unknown id, as a later version may have stored. */
const SnakeAchievement *snake_achievement_find (const char *id);

/* In the player's language. */
const char *snake_achievement_get_name (const SnakeAchievement *achievement);
const char *snake_achievement_get_description (const SnakeAchievement *achievement);
