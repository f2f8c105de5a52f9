#include "ai/dawdle.h"

#include "ai/senses.h"

#define STEPS_TO_NOTICE 12
#define MISSES_TURN_ONE_IN 3

SnakeDirection
snake_dawdle (SnakeForager *forager, const SnakeGame *game)
{
  SnakeDirection course = snake_game_get_course (game, forager->seat);
  gboolean is_daydreaming = snake_sense_famine (game) < STEPS_TO_NOTICE ||
                            snake_random_below (&forager->random, MISSES_TURN_ONE_IN) == 0;

  /* Gliding on looks absent-minded, where a random turn would look broken. */
  if (is_daydreaming && snake_forager_is_safe (forager, game, course))
    return course;
  return snake_forager_choose (forager, game);
}
