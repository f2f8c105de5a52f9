#pragma once

#include "engine/field.h"

#define SNAKE_MIN_SIDE 8
#define SNAKE_MAX_SIDE 200
#define SNAKE_MIN_STEP_MS 20
#define SNAKE_MAX_STEP_MS 1000
#define SNAKE_MIN_START_LENGTH 3
#define SNAKE_MAX_START_LENGTH 5
#define SNAKE_MAX_SEATS 4
#define SNAKE_MAX_QUOTA (SNAKE_MAX_SIDE * SNAKE_MAX_SIDE)

/* For a rule added later, 0 must mean the earlier behaviour: that is what old records give it. */
typedef struct {
  int columns;
  int rows;
  int step_ms;
  int start_length;
  int seats;
  int twists;        /* a bit for each row of snake_twists; not all go together */
  int quota;         /* food to eat for a win, or 0 to play until the board is full */
  int fair_start;    /* the first of several snakes starts on the right; each has a first food */
  int deadly_poison; /* a snake with no length to lose dies of it */
  int remains;       /* a crashed snake turns into food */
  int closing_walls; /* the board shrinks in a long round */
  int together;      /* the snakes play for one score, until one crashes */
} SnakeRules;

extern const SnakeField snake_rules_fields[];
