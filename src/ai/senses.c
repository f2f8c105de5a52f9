#include "ai/senses.h"

#define STAND_OFF_IN_CROSSINGS 2
/* Low, so that two snakes seldom dare in the same step. */
#define DARES_ONE_IN 6

int
snake_sense_target (const SnakeGame *game, int seat, SnakeDirection direction)
{
  return game->board.next[snake_body_head (&game->players[seat].body)][direction];
}

gboolean
snake_sense_is_open (const SnakeGame *game, int seat, SnakeDirection direction)
{
  return direction != snake_direction_opposite (snake_game_get_course (game, seat)) &&
         !snake_game_is_blocked (game, seat, direction);
}

gboolean
snake_sense_is_contested (const SnakeGame *game, int seat, SnakeDirection direction)
{
  int target = snake_sense_target (game, seat, direction);

  for (int other = 0; other < game->rules.seats; other++) {
    if (other == seat || game->players[other].outcome != SNAKE_OUTCOME_UNFINISHED)
      continue;
    for (SnakeDirection move = 0; move < SNAKE_N_DIRECTIONS; move++)
      if (snake_sense_target (game, other, move) == target)
        return TRUE;
  }
  return FALSE;
}

int
snake_sense_famine (const SnakeGame *game)
{
  int served_at = 0;

  for (int i = 0; i < game->items.n_foods; i++)
    served_at = MAX (served_at, game->board.cells[game->items.foods[i]].serial);
  return game->steps - served_at;
}

gboolean
snake_sense_is_stand_off (const SnakeGame *game)
{
  return snake_sense_famine (game) > STAND_OFF_IN_CROSSINGS * snake_sense_crossing (game);
}

gboolean
snake_sense_dares (const SnakeGame *game, SnakeRandom *random)
{
  return snake_sense_is_stand_off (game) && snake_random_below (random, DARES_ONE_IN) == 0;
}
