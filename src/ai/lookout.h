#pragma once

#include "ai/forage.h"
#include "ai/territory.h"

/* Keeps a forager out of the places where another snake could shut it in at once. */
typedef struct {
  SnakeSketch sketch;
  SnakeTerritory territory;
} SnakeLookout;

void snake_lookout_init (SnakeLookout *lookout, const SnakeBoard *board);
void snake_lookout_clear (SnakeLookout *lookout);

/* The forager's own choice, unless that is perilous and another move is less so. */
SnakeDirection
snake_lookout_choose (SnakeLookout *lookout, SnakeForager *forager, const SnakeGame *game);
