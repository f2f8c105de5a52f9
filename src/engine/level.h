#pragma once

#include "engine/direction.h"
#include "engine/rules.h"

#define SNAKE_LEVEL_START_LENGTH 3
#define SNAKE_LEVEL_FLOOR '.'
#define SNAKE_LEVEL_WALL '#'

/* A maze. Once made, it is shared and never changes. */
typedef struct {
  char *name; /* may be empty */
  int quota;
  int columns;
  int rows;
  char *tiles; /* row by row: floor, wall, or the digit of a portal */
  int start;   /* the head's cell */
  SnakeDirection heading;
} SnakeLevel;

/* An empty level, for a reader to fill in. */
SnakeLevel *snake_level_new (void);
SnakeLevel *snake_level_ref (SnakeLevel *level);
void snake_level_unref (SnakeLevel *level);

int snake_level_count_walls (const SnakeLevel *level);

/* Whether a head can leave by one edge and return by the other. */
gboolean snake_level_has_gaps (const SnakeLevel *level);

/* The other end of the portal at @cell, or -1. */
int snake_level_find_partner (const SnakeLevel *level, int cell);

/* Overwrites the rules that a level decides. */
void snake_level_apply (const SnakeLevel *level, SnakeRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeLevel, snake_level_unref)
