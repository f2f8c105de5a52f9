#pragma once

#include "engine/direction.h"

/* The turn for the next step, and two more. */
#define SNAKE_TURN_QUEUE_SIZE 3

typedef struct {
  SnakeDirection turns[SNAKE_TURN_QUEUE_SIZE];
  int length;
} SnakeTurnQueue;

/* Drops a repeat or a reversal of the last turn, or of @course when none waits. Returns whether
 * @turn was queued. */
gboolean snake_turn_queue_push (SnakeTurnQueue *queue, SnakeDirection course, SnakeDirection turn);

/* Both return SNAKE_NO_DIRECTION when the queue is empty. */
SnakeDirection snake_turn_queue_peek (const SnakeTurnQueue *queue);
SnakeDirection snake_turn_queue_pop (SnakeTurnQueue *queue);
