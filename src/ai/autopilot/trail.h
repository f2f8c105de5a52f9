#pragma once

#include "ai/autopilot/lanes.h"
#include "engine/body.h"

/* What a step overwrote. */
typedef struct {
  int cell_left;
  int post_left[2];
} SnakeTrailUndo;

/* The snake, and moves that it might make, which can be taken back. Steps count from now: the next
 * one is step 1. */
typedef struct {
  const SnakeLanes *lanes;
  int length; /* of the snake */
  int n_steps;
  int max_steps;
  int *cells; /* the body from tail to head, and then one cell for each step */

  /* The step in which the tail leaves each cell, and the last cell at each post, if the snake does
   * not eat; or 0. */
  int *cell_left;
  int *post_left;
  SnakeTrailUndo *undo; /* for each step */
} SnakeTrail;

void snake_trail_init (SnakeTrail *trail, const SnakeLanes *lanes);
void snake_trail_clear (SnakeTrail *trail);

void snake_trail_reset (SnakeTrail *trail, const SnakeBody *body);
void snake_trail_push (SnakeTrail *trail, int cell);

/* Takes back all but the first @n_steps steps. */
void snake_trail_rewind (SnakeTrail *trail, int n_steps);

/* Makes the trail's steps the first @n_steps of @route. */
void snake_trail_follow (SnakeTrail *trail, const int *route, int n_steps);

static inline int
snake_trail_head (const SnakeTrail *trail)
{
  return trail->cells[trail->length - 1 + trail->n_steps];
}

/* Whether leaving @cell by @way reaches a post that the body still touches after @step. That is
 * harmless if the body last touched it at the partner cell: the head is then on its own flank. */
static inline gboolean
snake_trail_fences (const SnakeTrail *trail, int cell, int way, int step)
{
  const SnakeLane *lane = &trail->lanes->cells[cell];

  return trail->post_left[lane->reaches[way]] > MAX (step, trail->cell_left[lane->partner]);
}
