#pragma once

#include "engine/field.h"

#define SNAKE_MIN_SIDE 8
#define SNAKE_MAX_SIDE 200
#define SNAKE_MIN_STEP_MS 20
#define SNAKE_MAX_STEP_MS 1000
#define SNAKE_MAX_SEATS 4
#define SNAKE_MAX_QUOTA (SNAKE_MAX_SIDE * SNAKE_MAX_SIDE)

/* The values are stored in records, scores and settings. */
typedef enum {
  SNAKE_TWIST_WRAP = 1 << 0,
  SNAKE_TWIST_PORTALS = 1 << 1,
  SNAKE_TWIST_BRICKS = 1 << 2,
  SNAKE_TWIST_FEAST = 1 << 3,
  SNAKE_TWIST_POISON = 1 << 4,
  SNAKE_TWIST_RUSH = 1 << 5,
  SNAKE_TWIST_PEACEFUL = 1 << 6,
} SnakeTwists;

#define SNAKE_N_TWISTS 7
#define SNAKE_ALL_TWISTS ((1 << SNAKE_N_TWISTS) - 1)

/* For a rule added later, 0 must mean the earlier behaviour: that is what old records give it. */
typedef struct {
  int columns;
  int rows;
  int step_ms;
  int start_length;
  int seats;
  int twists; /* SnakeTwists; only a lone snake may have any */
  int quota;  /* food to eat for a win, or 0 to play until the board is full */
} SnakeRules;

extern const SnakeField snake_rules_fields[];
