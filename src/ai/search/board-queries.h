#pragma once

#include "engine/game.h"

/* What any computer player can tell at a glance. */

/* The cell that the seat's head would enter. */
int snake_query_target (const SnakeGame *game, int seat, SnakeDirection direction);

/* Whether the move is neither a reversal nor blocked. */
gboolean snake_query_is_open (const SnakeGame *game, int seat, SnakeDirection direction);

/* Whether another snake could enter the same cell in this step, which would kill both. */
gboolean snake_query_is_contested (const SnakeGame *game, int seat, SnakeDirection direction);

/* Steps since food last appeared. It is read off the board, so a resumed game loses nothing. */
int snake_query_steps_since_food (const SnakeGame *game);

/* Whether nobody has eaten for so long that the snakes seem to be blocking each other. */
gboolean snake_query_is_stand_off (const SnakeGame *game);

/* Whether to risk a contested cell in this step. Two snakes that always gave way to each other
 * would stand off for ever, so in a stand-off each sometimes does not. */
gboolean snake_query_takes_risk (const SnakeGame *game, SnakeRandom *random);

/* Enough steps to get from one corner to the other. */
static inline int
snake_query_crossing_steps (const SnakeGame *game)
{
  return game->board.columns + game->board.rows;
}
