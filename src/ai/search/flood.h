#pragma once

#include "ai/search/food-distances.h"

/* A breadth-first search from a snake's head. It avoids poison, and enters a body's cell only if
 * the tail will have left it by then. Its cost depends on the cells reached, not on the board. */
typedef struct SnakeFlood SnakeFlood;

typedef enum {
  SNAKE_GOAL_FOOD, /* or what brings it nearer: a key, or a push of a crate */
  SNAKE_GOAL_BONUS,
  /* A cell that the snake lies on when the search starts. From there it can follow itself for
   * ever, so it is not trapped. */
  SNAKE_GOAL_TRAIL,
} SnakeGoal;

/* Moves that a snake might make. */
typedef struct {
  SnakeDirection *moves;
  int length;
} SnakeRoute;

/* Serves any game on a board of this size. A search gives up once it has reached @sight cells. */
SnakeFlood *snake_flood_new (const SnakeBoard *board, int sight);
void snake_flood_free (SnakeFlood *flood);

/* Returns the nearest @goal, or SNAKE_NO_CELL. Searches as if the snake had first followed
 * @opening, which may be NULL and must not crash. */
int snake_flood_find (
    SnakeFlood *flood, const SnakeGame *game, int seat, const SnakeRoute *opening, SnakeGoal goal);

/* Whether the snake survives @route. Unlike a search, this sees where a mirror image goes. */
gboolean snake_flood_can_follow (SnakeFlood *flood,
                                 const SnakeGame *game,
                                 int seat,
                                 const SnakeRoute *route);

/* Adds up to @n_moves to @route that pass the time in little room, and eat nothing. */
void snake_flood_coil (SnakeFlood *flood,
                       const SnakeGame *game,
                       int seat,
                       SnakeRoute *route,
                       int n_moves,
                       SnakeRandom *random);

/* Any of the cells that the latest search reached. */
int snake_flood_pick_reached (const SnakeFlood *flood, SnakeRandom *random);

/* How many cells the latest search reached. */
int snake_flood_count_reached (const SnakeFlood *flood);

/* Whether the latest search gave up. If it failed and did not, it reached all the room there is. */
gboolean snake_flood_gave_up (const SnakeFlood *flood);

/* Of the cells that the latest search moved to, the nearest to food; or SNAKE_NO_CELL. */
int snake_flood_find_nearest_to_food (const SnakeFlood *flood, const SnakeFoodDistances *to_food);

/* Whether the latest search found so much room that the snake needs no trail to follow. */
gboolean snake_flood_has_room (const SnakeFlood *flood, const SnakeGame *game, int seat);

/* Whether the snake, after @opening, finds its own trail or more room than it can see. */
gboolean snake_flood_gets_clear (SnakeFlood *flood,
                                 const SnakeGame *game,
                                 int seat,
                                 const SnakeRoute *opening);

/* The way from the start of the latest search to a @cell that it reached. @route needs room for
 * as many moves as the board has cells. */
void snake_flood_trace (const SnakeFlood *flood, int cell, SnakeRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeFlood, snake_flood_free)
