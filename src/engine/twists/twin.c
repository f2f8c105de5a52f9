/* The ends change places in a step of their own, after the bite, so that each step shows one
 * thing. The step after that is a long one. */
#include "engine/changes.h"
#include "engine/twists/region.h"
#include "engine/twists/rules.h"

#define SHORTEST_PAUSE_MS 650
#define PAUSE_IN_STEPS 3
#define ROOM_WANTED 16

static gboolean
is_open (const SnakeGame *game, int cell)
{
  return !snake_board_traits (&game->board, cell)->is_solid && !snake_game_is_harmful (game, cell);
}

/* Straight on if that has room, or else another way that has; or SNAKE_NO_DIRECTION if the tail is
 * shut in. */
static SnakeDirection
find_way_out (const SnakeGame *game)
{
  const SnakeBody *body = &game->players[0].body;
  int tail = snake_body_tail (body);
  SnakeDirection straight = snake_direction_opposite (game->board.cells[tail].exit);

  for (int turns = 0; turns < SNAKE_N_DIRECTIONS; turns++) {
    SnakeDirection direction = (straight + turns) % SNAKE_N_DIRECTIONS;
    int next = game->board.next[tail][direction];

    if (direction != game->board.cells[tail].exit && is_open (game, next)) {
      g_auto (SnakeRegion) room =
          snake_region_find (game, next, is_open, MAX (ROOM_WANTED, body->length));

      if (room.size >= MAX (ROOM_WANTED, body->length))
        return direction;
    }
  }
  return SNAKE_NO_DIRECTION;
}

static void
swap_ends (SnakeGame *game)
{
  SnakeDirection heading = find_way_out (game);

  game->twin_swapped_at = game->steps;
  for (int snake = 0; snake < game->n_snakes && heading != SNAKE_NO_DIRECTION; snake++) {
    SnakeBody *body = &game->players[snake].body;

    snake_body_reverse (body, &game->board);
    game->players[snake].heading = snake == 0 ? heading : snake_direction_opposite (heading);
    snake_events_add (&game->events, SNAKE_EVENT_SWAPPED, snake, snake_body_head (body),
                      snake_body_tail (body));
  }
}

static void
announce_swap (SnakeGame *game)
{
  game->interlude = swap_ends;
}

static int
pause_after_swap (const SnakeGame *game, int step_ms)
{
  gboolean has_just_swapped = game->steps > 0 && game->twin_swapped_at == game->steps;

  return has_just_swapped ? MAX (SHORTEST_PAUSE_MS, PAUSE_IN_STEPS * step_ms) : step_ms;
}

const SnakeTwistRule snake_twin_rule = {
  .swaps_ends = TRUE,
  .adjust_step_ms = pause_after_swap,
  .after_serving = announce_swap,
};
