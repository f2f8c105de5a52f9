#include "engine/twists/wings.h"

#include "engine/changes.h"
#include "engine/twists/rules.h"

static SnakeDirection
turn (SnakeDirection direction, int quarters)
{
  return (direction + quarters) % SNAKE_N_DIRECTIONS;
}

SnakeFlight
snake_flight_of (const SnakeGame *game, int food)
{
  const SnakeCell *content = &game->board.cells[food];

  /* Food that has not flown yet sets off by a toss that all players of a seed share. */
  return (SnakeFlight){ food, content->has_flown
                                  ? content->exit
                                  : snake_hash (game->items.seed, food) % SNAKE_N_DIRECTIONS };
}

static gboolean
is_solid_beside (const SnakeBoard *board, int cell, SnakeDirection direction)
{
  return snake_board_traits (board, snake_board_adjacent (board, cell, direction))->is_solid;
}

/* The cell that a tail has just left may be about to become something else. */
static gboolean
was_just_left (const SnakeGame *game, int cell)
{
  for (int i = 0; i < game->events.length; i++)
    if (game->events.list[i].kind == SNAKE_EVENT_TAIL_MOVED && game->events.list[i].cell == cell)
      return TRUE;
  return FALSE;
}

/* Returns SNAKE_NO_CELL if the way is barred. */
static int
find_landing (const SnakeGame *game, int cell, SnakeDirection course)
{
  const SnakeBoard *board = &game->board;
  SnakeDirection other = turn (course, 1);
  int landing =
      snake_board_offset (board, cell, snake_direction_dx (course) + snake_direction_dx (other),
                          snake_direction_dy (course) + snake_direction_dy (other));

  if (!snake_board_is_free (board, landing) || was_just_left (game, landing) ||
      (is_solid_beside (board, cell, course) && is_solid_beside (board, cell, other)))
    return SNAKE_NO_CELL;
  return landing;
}

SnakeFlight
snake_flight_next (const SnakeGame *game, SnakeFlight flight)
{
  /* It glances off the side on which something lies, and turns back only from a corner. */
  int away = is_solid_beside (&game->board, flight.cell, flight.course) ? 1 : 3;
  const int turns[] = { 0, away, SNAKE_N_DIRECTIONS - away, 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    SnakeDirection course = turn (flight.course, turns[i]);
    int landing = find_landing (game, flight.cell, course);

    if (landing != SNAKE_NO_CELL)
      return (SnakeFlight){ landing, course };
  }
  return flight;
}

static void
flap (SnakeGame *game)
{
  for (int i = 0; i < game->items.n_foods && game->steps % SNAKE_STEPS_A_FLAP == 0; i++) {
    int from = game->items.foods[i];
    SnakeFlight flight = snake_flight_next (game, snake_flight_of (game, from));
    SnakeCell food = game->board.cells[from];

    if (flight.cell == from)
      continue;
    food.exit = flight.course;
    food.has_flown = TRUE;
    snake_game_shift (game, from, flight.cell, food);
    game->items.foods[i] = flight.cell;
  }
}

const SnakeTwistRule snake_wings_rule = { .food_flies = TRUE, .after_move = flap };
