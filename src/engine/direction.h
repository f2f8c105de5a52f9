#pragma once

#include <glib.h>

/* Clockwise, so that turning is arithmetic. */
typedef enum {
  SNAKE_UP,
  SNAKE_RIGHT,
  SNAKE_DOWN,
  SNAKE_LEFT,
  SNAKE_NO_DIRECTION,
} SnakeDirection;

#define SNAKE_N_DIRECTIONS 4

static inline SnakeDirection
snake_direction_opposite (SnakeDirection direction)
{
  return (direction + 2) % SNAKE_N_DIRECTIONS;
}

static inline int
snake_direction_dx (SnakeDirection direction)
{
  return (direction == SNAKE_RIGHT) - (direction == SNAKE_LEFT);
}

static inline int
snake_direction_dy (SnakeDirection direction)
{
  return (direction == SNAKE_DOWN) - (direction == SNAKE_UP);
}

#define SNAKE_DIRECTION_LETTERS "URDL"

/* Returns SNAKE_NO_DIRECTION for any other letter. */
static inline SnakeDirection
snake_direction_from_letter (char letter)
{
  SnakeDirection direction = 0;

  while (direction < SNAKE_N_DIRECTIONS && SNAKE_DIRECTION_LETTERS[direction] != letter)
    direction++;
  return direction;
}

/* The direction that a movement mostly follows. */
static inline SnakeDirection
snake_direction_from_vector (double dx, double dy)
{
  if (ABS (dx) > ABS (dy))
    return dx > 0 ? SNAKE_RIGHT : SNAKE_LEFT;
  return dy > 0 ? SNAKE_DOWN : SNAKE_UP;
}
