#pragma once

#include "engine/board.h"

typedef enum {
  SNAKE_DOOM_NONE, /* or none that is certain */
  SNAKE_DOOM_DEAD_END,
  SNAKE_DOOM_GROWTH, /* it has to eat until it is too long to turn round */
  SNAKE_DOOM_LOCK,   /* it comes to a lock before it can get the key */
} SnakeDoom;

/* Why the snake must die before it can win, however it is steered and wherever food appears. If so,
 * appends the @cells that it can get to. @level must be playable, and @board is its empty board. */
SnakeDoom snake_level_find_doom (const SnakeLevel *level, const SnakeBoard *board, GArray *cells);
