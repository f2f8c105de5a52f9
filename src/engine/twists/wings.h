#pragma once

#include "engine/game.h"

/* Flying food moves one cell aslant in every so many steps. */
#define SNAKE_STEPS_A_FLAP 3

/* A flight, by which to foresee where food goes while nothing else moves. */
typedef struct {
  int cell;
  SnakeDirection course; /* halfway between this direction and the next, clockwise */
} SnakeFlight;

SnakeFlight snake_flight_of (const SnakeGame *game, int food);

/* One flap on. Food that is hemmed in stays where it is. */
SnakeFlight snake_flight_next (const SnakeGame *game, SnakeFlight flight);
