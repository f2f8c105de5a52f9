#pragma once

#include "session/match.h"

/* What the main button, Space and Enter do. */
typedef enum {
  SNAKE_NEXT_NOTHING, /* the match is being played */
  SNAKE_NEXT_START,
  SNAKE_NEXT_RESUME, /* a replay that has ended starts over */
  SNAKE_NEXT_SKIP,   /* the rest of a round that the people are out of */
  SNAKE_NEXT_ROUND,
  SNAKE_NEXT_LEVEL,
  SNAKE_NEXT_PLAY_AGAIN,
} SnakeNext;

SnakeNext snake_next_for_match (SnakeMatch *match);
