#pragma once

#include "engine/record.h"

/* Versus is played in rounds. Each is a game of its own, whose record has the tally before it. */

static inline gboolean
snake_rules_have_rounds (const SnakeRules *rules)
{
  return rules->seats > 1 && !rules->together;
}

/* Counting @game's own result, if it has one. */
static inline int
snake_rounds_won (const SnakeRecord *record, const SnakeGame *game, int seat)
{
  return record->info.rounds_won[seat] + (game->winner == seat);
}

/* Whether somebody has won a round, and nobody has won enough. */
static inline gboolean
snake_rounds_are_open (const SnakeRecord *record, const SnakeGame *game)
{
  int most = 0;

  for (int seat = 0; seat < game->rules.seats; seat++)
    most = MAX (most, snake_rounds_won (record, game, seat));
  return snake_rules_have_rounds (&game->rules) && most > 0 && most < SNAKE_ROUNDS_TO_WIN;
}
