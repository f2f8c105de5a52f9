#pragma once

#include "modes/measures.h"

#define SNAKE_N_ACHIEVEMENTS 32

/* What an achievement can ask of the game in which it is earned. */
typedef enum {
  SNAKE_GAME_ALONE = 1 << 0,
  SNAKE_GAME_ROUNDS = 1 << 1,
  SNAKE_GAME_TOGETHER = 1 << 2, /* of two people */
  SNAKE_GAME_RUTHLESS = 1 << 3, /* such a bot has a seat */
  SNAKE_GAME_RACE = 1 << 4,     /* the only kind of game whose food may be known */
  SNAKE_GAME_TIMED = 1 << 5,    /* not Step by Step */
  SNAKE_GAME_FAST = 1 << 6,     /* as Expert, or faster */
  SNAKE_GAME_DEADLY = 1 << 7,   /* the snake can crash */
  SNAKE_GAME_OPEN = 1 << 8,     /* not on a level */
  SNAKE_GAME_WALLED = 1 << 9,   /* not Borderless */
  SNAKE_GAME_ROOMY = 1 << 10,   /* as many cells as Normal, or more */
  SNAKE_GAME_TWIST_MODE = 1 << 11,
  SNAKE_GAME_FOUR_TWISTS = 1 << 12,
} SnakeGameTraits;

/* A figure that comes of many games, and is stored for its own sake. */
typedef enum {
  SNAKE_CAREER_NONE,
  SNAKE_CAREER_LEVELS,
  SNAKE_CAREER_LEVELS_OF_A_WORLD,
  SNAKE_CAREER_STARS_OF_A_WORLD,
  SNAKE_CAREER_GOLD_MEDALS,
  SNAKE_CAREER_STREAK,
} SnakeCareerFigure;

typedef struct {
  const char *id;          /* stored, and names its picture */
  const char *name;        /* untranslated, in the context "achievement" */
  const char *description; /* untranslated */
  int goal;                /* 1 if there is nothing to count */
  gboolean is_set;         /* what is measured is a set of bits, and each counts once */

  /* Which games count. */
  const char *mode; /* or NULL for any */
  SnakeGameTraits needs;

  /* What is measured: one of these. */
  SnakeCareerFigure career;
  SnakeStepMeasure *measure_step;
  SnakeSummaryMeasure *measure_summary;
} SnakeAchievement;

/* In the order in which they are listed. */
extern const SnakeAchievement snake_achievements[SNAKE_N_ACHIEVEMENTS];

/* Returns NULL for an unknown id, as a later version may have stored. */
const SnakeAchievement *snake_achievement_find (const char *id);

/* In the player's language. */
const char *snake_achievement_get_name (const SnakeAchievement *achievement);
const char *snake_achievement_get_description (const SnakeAchievement *achievement);

/* Two measured values as one: the better or, of sets, both. So nothing can count twice. */
int snake_achievement_merge (const SnakeAchievement *achievement, int one, int other);

/* How far a measured value is toward the goal. */
int snake_achievement_count (const SnakeAchievement *achievement, int value);
