#include "ai/pilot.h"

#include "ai/autopilot/autopilot.h"
#include "ai/dawdle.h"
#include "ai/lookout.h"
#include "ai/scheme.h"

/* The cells that one search may look at. The full sight bounds the time on the largest boards. */
#define SHORT_SIGHT 16
#define FULL_SIGHT 4096

struct SnakePilot {
  SnakeDriver driver;
  SnakeAutopilot *autopilot; /* only where it can fill the board */
  SnakeForager forager;
  SnakeLookout lookout;
  SnakeSchemer schemer;
};

SnakePilot *
snake_pilot_new (SnakeDriver driver, const SnakeGame *game, int seat, guint64 seed)
{
  SnakePilot *pilot = g_new0 (SnakePilot, 1);
  int sight = driver == SNAKE_DRIVER_GENTLE ? SHORT_SIGHT : FULL_SIGHT;

  pilot->driver = driver;
  if (driver == SNAKE_DRIVER_AUTOPILOT && snake_autopilot_can_play (game))
    pilot->autopilot = snake_autopilot_new (game);
  snake_forager_init (&pilot->forager, game, seat, sight, snake_hash (seed, seat));
  snake_lookout_init (&pilot->lookout, &game->board);
  snake_schemer_init (&pilot->schemer, game, seat);
  return pilot;
}

void
snake_pilot_free (SnakePilot *pilot)
{
  g_clear_pointer (&pilot->autopilot, snake_autopilot_free);
  snake_forager_clear (&pilot->forager);
  snake_lookout_clear (&pilot->lookout);
  snake_schemer_clear (&pilot->schemer);
  g_free (pilot);
}

SnakeDirection
snake_pilot_choose (SnakePilot *pilot, const SnakeGame *game)
{
  if (game->players[pilot->forager.seat].outcome != SNAKE_OUTCOME_UNFINISHED)
    return SNAKE_NO_DIRECTION;
  if (pilot->autopilot != NULL)
    return snake_autopilot_choose (pilot->autopilot, game);
  if (pilot->driver == SNAKE_DRIVER_GENTLE)
    return snake_dawdle (&pilot->forager, game);
  if (pilot->driver == SNAKE_DRIVER_CLEVER || game->rules.seats == 1)
    return snake_lookout_choose (&pilot->lookout, &pilot->forager, game);
  return snake_schemer_choose (&pilot->schemer, &pilot->forager, game);
}
