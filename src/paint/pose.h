#pragma once

#include "engine/game.h"
#include "paint/shapes.h"

#define SNAKE_MAX_LUMPS 3

/* How many segments to each side of its middle a lump reaches. */
#define SNAKE_LUMP_REACH 0.85

typedef enum {
  SNAKE_MOOD_CALM,
  SNAKE_MOOD_ALARMED,
  SNAKE_MOOD_SICK,
  SNAKE_MOOD_DAZED,
  SNAKE_MOOD_HAPPY,
  SNAKE_MOOD_ASLEEP,
  SNAKE_MOOD_POISONED,
} SnakeMood;

/* All that the picture of a head depends on. Amounts run from 0 to 1, and points are in cells
 * from the middle of the head, along the board's axes. */
typedef struct {
  double angle;    /* clockwise from straight up */
  SnakePoint gaze; /* at most 1 long */
  double blink;
  double tongue;
  double mouth;
  double squash; /* from nose to neck; below 0 it stretches */
  double spin;   /* how far a daze has turned, as an angle */
  double crown;  /* the size of the crown that a full board earns */
  double meal_size;
  SnakePoint meal_at;
  SnakeCell meal; /* on its way into the mouth */
  SnakeMood mood;
  gboolean is_on_tail;
} SnakeFace;

typedef struct {
  double place; /* along the body; see figure.h */
  double size;  /* 0 for no lump */
} SnakeLump;

/* How a snake holds itself, beyond the cells that the game gives it. */
typedef struct {
  SnakeFace face;
  SnakeFace tail_face; /* of a snake whose ends change places */
  double lunge;        /* of the head, in cells toward where it faces */
  SnakeLump lumps[SNAKE_MAX_LUMPS];
  int remains; /* how many segments to show of a snake that has left the board */
  double fade; /* of those, from 0 to 1 */
} SnakePose;

/* The pose that the game alone calls for, with @progress of the latest step shown. @aim is where
 * the snake will go next. */
SnakePose snake_pose_at_rest (const SnakeGame *game, int seat, double progress, SnakeDirection aim);

/* The angle through which to turn, from -pi/2 to pi. */
double snake_get_turn (SnakeDirection from, SnakeDirection to);

/* Whether the game ended because no room was left for food. */
gboolean snake_board_is_filled (const SnakeGame *game);
