#include "ai/lookout.h"

#include "ai/senses.h"

/* A snake that took no risk at all could never be cut off, which is half the fun of Versus. */
#define BEARABLE_PERIL 0.75

void
snake_lookout_init (SnakeLookout *lookout, const SnakeBoard *board)
{
  snake_sketch_init (&lookout->sketch, board);
  snake_territory_init (&lookout->territory, board);
}

void
snake_lookout_clear (SnakeLookout *lookout)
{
  snake_sketch_clear (&lookout->sketch);
  snake_territory_clear (&lookout->territory);
}

SnakeDirection
snake_lookout_choose (SnakeLookout *lookout, SnakeForager *forager, const SnakeGame *game)
{
  SnakeDirection best = snake_forager_choose (forager, game);
  double least = 0;

  if (game->rules.seats == 1 || snake_sense_is_stand_off (game) ||
      !snake_sense_is_open (game, forager->seat, best))
    return best;

  snake_sketch_copy (&lookout->sketch, game);
  least = snake_territory_try_move (&lookout->territory, &lookout->sketch, forager->seat, best);
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS && least > BEARABLE_PERIL;
       direction++) {
    double peril = 0;

    if (!snake_forager_is_safe (forager, game, direction))
      continue;

    peril =
        snake_territory_try_move (&lookout->territory, &lookout->sketch, forager->seat, direction);
    if (peril < least) {
      least = peril;
      best = direction;
    }
  }
  return best;
}
