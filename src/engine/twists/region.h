#pragma once

#include "engine/game.h"

/* The cells that can be reached from one. It takes a search, so it is for bites, not for steps. */
typedef struct {
  guint8 *contains; /* for each cell of the board */
  int *cells;       /* nearest first; the start is not among them */
  int size;
} SnakeRegion;

typedef gboolean (*SnakePassable) (const SnakeGame *game, int cell);

/* Stops at about @limit cells. The caller clears the result. */
SnakeRegion
snake_region_find (const SnakeGame *game, int start, SnakePassable is_passable, int limit);
void snake_region_clear (SnakeRegion *region);

/* Takes out the cells that a snake could enter, but not leave. */
void snake_region_drop_blind_alleys (SnakeRegion *region, const SnakeBoard *board);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeRegion, snake_region_clear)
