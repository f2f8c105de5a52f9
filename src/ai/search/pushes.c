#include "ai/search/pushes.h"

#include "ai/search/board-queries.h"
#include "engine/twists/crates.h"

#define PATIENCE_IN_CROSSINGS 6

gboolean
snake_push_is_useful (const SnakeGame *game, int cell, SnakeDirection direction)
{
  int beyond = game->board.next[cell][direction];

  /* A crate that is too awkward is best broken, since another takes its place. */
  if (snake_query_steps_since_food (game) >
      PATIENCE_IN_CROSSINGS * snake_query_crossing_steps (game))
    return TRUE;
  return snake_crates_fit (&game->board, beyond) &&
         snake_crates_count_pushes (game, beyond) < snake_crates_count_pushes (game, cell);
}
