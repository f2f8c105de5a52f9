#include "ai/pilot.h"

#include "ai/forage.h"

struct SnakePilot {
  SnakeForager forager;
};

SnakePilot *
snake_pilot_new (SnakeDriver driver, const SnakeGame *game, int seat, guint64 seed)
{
  SnakePilot *pilot = g_new0 (SnakePilot, 1);

  snake_forager_init (&pilot->forager, game, seat, seed);
  return pilot;
}

void
snake_pilot_free (SnakePilot *pilot)
{
  snake_forager_clear (&pilot->forager);
  g_free (pilot);
}

SnakeDirection
snake_pilot_choose (SnakePilot *pilot, const SnakeGame *game)
{
  if (game->players[pilot->forager.seat].outcome != SNAKE_OUTCOME_UNFINISHED)
    return SNAKE_NO_DIRECTION;
  return snake_forager_choose (&pilot->forager, game);
}
