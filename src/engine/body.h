#pragma once

#include "engine/board.h"

/* The cells of one snake, in a ring indexed by segment serial. */
typedef struct {
  int seat;
  int *ring;
  int ring_mask;
  int head_serial;
  int length;
} SnakeBody;

void snake_body_init (SnakeBody *body, int seat, int capacity);
void snake_body_clear (SnakeBody *body);

void snake_body_push_head (
    SnakeBody *body, SnakeBoard *board, int cell, SnakeDirection direction, gboolean jumped);

/* Makes the tail the head. */
void snake_body_reverse (SnakeBody *body, SnakeBoard *board);

/* Returns the cell that the tail left. */
int snake_body_drop_tail (SnakeBody *body, SnakeBoard *board);

/* The cell @distance segments behind the head. */
static inline int
snake_body_at (const SnakeBody *body, int distance)
{
  return body->ring[(body->head_serial - distance) & body->ring_mask];
}

static inline int
snake_body_head (const SnakeBody *body)
{
  return snake_body_at (body, 0);
}

static inline int
snake_body_tail (const SnakeBody *body)
{
  return snake_body_at (body, body->length - 1);
}
