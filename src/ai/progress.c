#include "ai/progress.h"

#define LIMIT_IN_FLOORS 3
/* Enough to work a crate loose, or to catch flying food, in the smallest room. */
#define LIMIT_IN_CROSSINGS 10

int
snake_progress_get_limit (const SnakeGame *game)
{
  return LIMIT_IN_FLOORS * (game->board.n_free + game->players[0].body.length) +
         LIMIT_IN_CROSSINGS * (game->board.columns + game->board.rows);
}

gboolean
snake_progress_has_stalled (SnakeProgress *progress, const SnakeGame *game)
{
  if (progress->bites != game->players[0].eaten)
    *progress = (SnakeProgress){ .bites = game->players[0].eaten };
  return ++progress->steps_since_bite > snake_progress_get_limit (game);
}
