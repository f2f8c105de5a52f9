#pragma once

#include "paint/bursts.h"

#define SNAKE_MAX_BURSTS 64

typedef struct {
  SnakeBurst burst;
  double start; /* 0 for a free slot */
} SnakeTimedBurst;

/* The bursts and the jolt that events call for, and when each starts. Times are in seconds on the
 * effects' clock, and 0 for never. */
typedef struct {
  SnakeRandom random;
  gboolean animate;
  SnakeTimedBurst bursts[SNAKE_MAX_BURSTS]; /* a ring, in which the oldest gives way */
  guint n_added;
  double jolted;
  SnakeDirection jolt_direction;
  double finale_end;
} SnakeSchedule;

void snake_schedule_add_event (SnakeSchedule *schedule,
                               const SnakeGame *game,
                               const SnakeEvent *event,
                               double now);
void
snake_schedule_celebrate (SnakeSchedule *schedule, const SnakeGame *game, int seat, double now);

/* Keeps the board uncovered until @end at least, if anything moves. */
void snake_schedule_extend_finale (SnakeSchedule *schedule, double end);

/* Whether this is food that a crashed snake left, which belongs to no serving. */
static inline gboolean
snake_is_from_remains (SnakeCell content)
{
  return content.kind == SNAKE_CELL_FOOD && content.tag >= SNAKE_MAX_SERVINGS;
}
