#pragma once

#include "engine/record.h"

/* How a race that has ended in @game came out: above 0 if the player beat @ghost, below 0 if not,
 * and 0 for a draw. The clock decides only between two who have both reached the goal. */
static inline int
snake_race_get_result (const SnakeGame *game, const SnakeRecord *ghost)
{
  if (game->players[0].score != ghost->score || game->winner != 0)
    return game->players[0].score - ghost->score;
  return (game->elapsed_ms < ghost->elapsed_ms) - (game->elapsed_ms > ghost->elapsed_ms);
}
