#include "ai/bots/clever.h"

#include "ai/search/board-queries.h"

/* A snake that took no risk at all could never be cut off, which is half the fun of Versus. */
#define BEARABLE_PERIL 0.75

void
snake_clever_bot_init (SnakeCleverBot *clever, const SnakeBoard *board)
{
  snake_trial_board_init (&clever->trial, board);
  snake_territory_init (&clever->territory, board);
}

void
snake_clever_bot_clear (SnakeCleverBot *clever)
{
  snake_trial_board_clear (&clever->trial);
  snake_territory_clear (&clever->territory);
}

SnakeDirection
snake_clever_bot_choose (SnakeCleverBot *clever, SnakeForager *forager, const SnakeGame *game)
{
  SnakeDirection best = snake_forager_choose (forager, game);
  double least = 0;

  if (game->rules.seats == 1 || snake_query_is_stand_off (game) ||
      !snake_query_is_open (game, forager->seat, best))
    return best;

  snake_trial_board_copy (&clever->trial, game);
  least = snake_territory_try_move (&clever->territory, &clever->trial, forager->seat, best);
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS && least > BEARABLE_PERIL;
       direction++) {
    double peril = 0;

    if (!snake_forager_is_safe (forager, game, direction))
      continue;

    peril = snake_territory_try_move (&clever->territory, &clever->trial, forager->seat, direction);
    if (peril < least) {
      least = peril;
      best = direction;
    }
  }
  return best;
}
