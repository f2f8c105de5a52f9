#include "ai/search/board-queries.h"

#define STAND_OFF_IN_CROSSINGS 2
/* Low, so that two snakes seldom dare in the same step. */
#define DARES_ONE_IN 6

int
snake_query_target (const SnakeGame *game, int seat, SnakeDirection direction)
{
  return game->board.next[snake_body_head (&game->players[seat].body)][direction];
}

gboolean
snake_query_is_open (const SnakeGame *game, int seat, SnakeDirection direction)
{
  return direction != snake_direction_opposite (snake_game_get_course (game, seat)) &&
         !snake_game_is_blocked (game, seat, direction);
}

gboolean
snake_query_is_contested (const SnakeGame *game, int seat, SnakeDirection direction)
{
  int target = snake_query_target (game, seat, direction);

  for (int other = 0; other < game->rules.seats; other++) {
    if (other == seat || game->players[other].outcome != SNAKE_OUTCOME_UNFINISHED)
      continue;
    for (SnakeDirection move = 0; move < SNAKE_N_DIRECTIONS; move++)
      if (snake_query_target (game, other, move) == target)
        return TRUE;
  }
  return FALSE;
}

int
snake_query_steps_since_food (const SnakeGame *game)
{
  int served_at = 0;

  for (int i = 0; i < game->items.n_foods; i++)
    served_at = MAX (served_at, game->board.cells[game->items.foods[i]].serial);
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++)
    if (game->items.boxes[serving].cell != SNAKE_NO_CELL)
      served_at = MAX (served_at, game->board.cells[game->items.boxes[serving].cell].serial);
  return game->steps - served_at;
}

gboolean
snake_query_is_stand_off (const SnakeGame *game)
{
  return snake_query_steps_since_food (game) >
         STAND_OFF_IN_CROSSINGS * snake_query_crossing_steps (game);
}

gboolean
snake_query_takes_risk (const SnakeGame *game, SnakeRandom *random)
{
  return snake_query_is_stand_off (game) && snake_random_below (random, DARES_ONE_IN) == 0;
}
