#pragma once

#include "formats/level-text.h"
#include "support.h"

/* @text must be a good level. The caller owns the result. */
static inline SnakeLevel *
parse_level (const char *text)
{
  g_autoptr (GError) error = NULL;
  SnakeLevel *level = snake_level_parse (text, strlen (text), &error);

  g_assert_no_error (error);
  return level;
}

/* For one snake. */
static inline SnakeRules
level_rules (const SnakeLevel *level)
{
  SnakeRules rules = classic_rules (0, 0);

  snake_level_apply (level, &rules);
  return rules;
}

/* @level must have room for the @seats. The caller owns the result. */
static inline SnakeGame *
new_game_on (const SnakeLevel *level, int seats, guint64 seed)
{
  SnakeRules rules = level_rules (level);
  g_autoptr (GError) error = NULL;
  SnakeGame *game = NULL;

  rules.seats = seats;
  game = snake_game_new (&rules, level, seed, &error);
  g_assert_no_error (error);
  return game;
}
