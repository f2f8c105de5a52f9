#pragma once

#include "engine/game.h"

#define SNAKE_SCENT_NONE G_MAXUINT16

/* How far every cell is from the nearest food. */
typedef struct {
  guint16 *distances; /* SNAKE_SCENT_NONE where there is no way */
  int *queue;
  guint64 layout; /* a hash of all that the distances depend on */
} SnakeScent;

typedef enum {
  SNAKE_SCENT_THROUGH_SNAKES, /* costs nothing until the food moves */
  SNAKE_SCENT_ROUND_SNAKES,
} SnakeScentWay;

void snake_scent_init (SnakeScent *scent, const SnakeBoard *board);
void snake_scent_clear (SnakeScent *scent);

void snake_scent_update (SnakeScent *scent, const SnakeGame *game, SnakeScentWay way);
