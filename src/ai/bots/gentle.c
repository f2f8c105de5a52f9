#include "ai/bots/gentle.h"

#include "ai/search/board-queries.h"

#define STEPS_TO_NOTICE 12
#define MISSES_TURN_ONE_IN 3

SnakeDirection
snake_gentle_bot_choose (SnakeForager *forager, const SnakeGame *game)
{
  SnakeDirection course = snake_game_get_course (game, forager->seat);
  gboolean is_inattentive = snake_query_steps_since_food (game) < STEPS_TO_NOTICE ||
                            snake_random_below (&forager->random, MISSES_TURN_ONE_IN) == 0;

  /* Gliding on looks absent-minded, where a random turn would look broken. */
  if (is_inattentive && snake_forager_is_safe (forager, game, course))
    return course;
  return snake_forager_choose (forager, game);
}
