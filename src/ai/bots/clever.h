#pragma once

#include "ai/bots/forager.h"
#include "ai/search/territory.h"

/* Keeps a forager out of the places where another snake could shut it in at once. */
typedef struct {
  SnakeTrialBoard trial;
  SnakeTerritory territory;
} SnakeCleverBot;

void snake_clever_bot_init (SnakeCleverBot *clever, const SnakeBoard *board);
void snake_clever_bot_clear (SnakeCleverBot *clever);

/* The forager's own choice, unless that is perilous and another move is less so. */
SnakeDirection
snake_clever_bot_choose (SnakeCleverBot *clever, SnakeForager *forager, const SnakeGame *game);
