#include "engine/changes.h"
#include "engine/twists/rules.h"

static SnakeDirection
get_way_back (const SnakeGame *game, int seat)
{
  return snake_direction_opposite (snake_game_get_course (game, seat));
}

static gboolean
is_boxed_in (const SnakeGame *game, int seat)
{
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    if (direction != get_way_back (game, seat) && !snake_game_is_blocked (game, seat, direction))
      return FALSE;
  return TRUE;
}

/* With nothing left to shed, the snake leaves a blind alley over its own tail. */
static void
back_out (SnakeGame *game, int seat)
{
  if (game->players[seat].body.length == SNAKE_MIN_LENGTH && is_boxed_in (game, seat))
    game->players[seat].heading = get_way_back (game, seat);
}

static void
wait_or_shrink (SnakeGame *game, int seat, int obstacle)
{
  int head = snake_body_head (&game->players[seat].body);

  if (is_boxed_in (game, seat))
    snake_game_shed (game, seat, 1);
  else
    snake_events_add (&game->events, SNAKE_EVENT_WAITED, seat, obstacle, head);
}

const SnakeTwistRule snake_peaceful_rule = { .aim = back_out, .avert_crash = wait_or_shrink };
