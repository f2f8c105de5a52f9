#pragma once

#include "engine/game.h"

/* The shortest way from a lone snake's head to something that it needs: food, a key, or the side
 * from which to push a crate. It may lead through gaps and portals, and over a part of the body
 * that will have moved on by then. */
typedef struct {
  guint64 goal;     /* one bit, which stands for the thing until the next bite or key */
  guint openings;   /* a bit for each direction in which a shortest way begins */
  int cell;         /* where it ends */
  int length;       /* in steps */
  gboolean is_late; /* flying food will have left @cell by then */
} SnakeWay;

typedef struct SnakeWays SnakeWays;

/* Serves any game on a board of this size. The caller owns it. */
SnakeWays *snake_ways_new (const SnakeBoard *board);
void snake_ways_free (SnakeWays *ways);

/* A SnakeWay to all that is within reach. The array belongs to @ways, and holds until the next
 * call. */
const GArray *snake_ways_find (SnakeWays *ways, const SnakeGame *game);

/* Whether the latest step gave the player a new way to find. */
gboolean snake_ways_have_changed (const SnakeGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeWays, snake_ways_free)
