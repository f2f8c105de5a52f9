#pragma once

#include "paint/pose.h"

/* When the nose hits, and when the whole crash is over. */
#define SNAKE_IMPACT_SECONDS 0.07
#define SNAKE_CRASH_SECONDS 0.7

/* How long a meal takes to vanish into the mouth. */
#define SNAKE_BITE_SECONDS 0.09

/* What one snake has lately been through, and so how it holds itself. Times are in seconds on the
 * effects' clock, and 0 for never; so it starts zeroed. */
typedef struct {
  double ate;
  double swallowed[SNAKE_MAX_LUMPS];
  double sickened;
  double crashed;
  double won;
  double next_blink;
  double next_flick;
  double crash_turn; /* the angle through which the head turned into what it hit */
  SnakeCell meal;
  int length;             /* when it was last on the board */
  SnakeDirection heading; /* before the latest step */
} SnakeExpression;

/* Takes note of one of the snake's own events. */
void snake_expression_note (SnakeExpression *expression,
                            const SnakeGame *game,
                            const SnakeEvent *event,
                            double now);

/* Call after each step: it plans the next blink and the next flick of the tongue. */
void snake_expression_plan (SnakeExpression *expression,
                            const SnakePlayer *player,
                            SnakeRandom *random,
                            double now);

/* Brings a pose at rest to life. The head is @lag cells short of its own. Unless @animate, it adds
 * only what stands still. */
void snake_expression_apply (const SnakeExpression *expression,
                             const SnakePlayer *player,
                             double lag,
                             double now,
                             gboolean animate,
                             SnakePose *pose);

/* Adds blinks and flicks of the tongue, for a snake on the move. */
void snake_expression_fidget (const SnakeExpression *expression, double now, SnakeFace *face);

/* When the last of what it has noted is over. */
double snake_expression_get_end (const SnakeExpression *expression, gboolean animate);
