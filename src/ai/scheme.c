#include "ai/scheme.h"

#include <string.h>

#include "ai/senses.h"

#define N_VARIATIONS 12
#define WAYPOINT_SPREAD 3

static const SnakePlan straight_for_food = { .waypoint = SNAKE_NO_CELL };

void
snake_schemer_init (SnakeSchemer *schemer, const SnakeGame *game, int seat)
{
  schemer->plan = straight_for_food;
  snake_rehearsal_init (&schemer->rehearsal, game, seat);
}

void
snake_schemer_clear (SnakeSchemer *schemer)
{
  snake_rehearsal_clear (&schemer->rehearsal);
}

/* The middle is the place to wait; by the food or a head is the place to get in the way. */
static int
pick_landmark (const SnakeGame *game, SnakeRandom *random)
{
  const SnakeBoard *board = &game->board;
  const SnakeBody *body = &game->players[snake_random_below (random, game->rules.seats)].body;
  int lot = snake_random_below (random, 3);

  if (lot == 0)
    return game->items.foods[snake_random_below (random, game->items.n_foods)];
  if (lot == 1 && body->length > 0)
    return snake_body_head (body);
  return board->rows / 2 * board->columns + board->columns / 2;
}

static SnakePlan
vary (const SnakePlan *plan, const SnakeGame *game, SnakeRandom *random)
{
  SnakePlan variation = *plan;
  int landmark = pick_landmark (game, random);
  int dx = snake_random_below (random, 2 * WAYPOINT_SPREAD + 1) - WAYPOINT_SPREAD;
  int dy = snake_random_below (random, 2 * WAYPOINT_SPREAD + 1) - WAYPOINT_SPREAD;
  int waypoint = snake_board_offset (&game->board, landmark, dx, dy);

  /* The first move is the one that cannot be improved on later, so it is varied most. */
  variation.n_moves =
      snake_random_below (random, 2) == 0 ? 0 : snake_random_below (random, plan->n_moves + 1);
  variation.waypoint = waypoint != SNAKE_NO_CELL ? waypoint : landmark;
  variation.detour_steps = snake_random_below (random, 2) == 0
                               ? SNAKE_SKETCH_MAX_STEPS
                               : 1 + snake_random_below (random, 2 * WAYPOINT_SPREAD);
  return variation;
}

/* Whether the snake is the nearest to food, but too far for a rehearsal to get to the meal. */
static gboolean
leads_long_race (const SnakeRehearsal *rehearsal, const SnakeGame *game)
{
  const SnakeFigure *figures = rehearsal->sketch.figures;
  const guint16 *distances = rehearsal->scent.distances;
  int distance = distances[figures[rehearsal->seat].head];

  for (int seat = 0; seat < game->rules.seats; seat++)
    if (seat != rehearsal->seat && figures[seat].head != SNAKE_NO_CELL &&
        distances[figures[seat].head] <= distance)
      return FALSE;
  return distance > SNAKE_SKETCH_MAX_STEPS / 2;
}

static void
improve_plan (SnakeSchemer *schemer, const SnakeGame *game, SnakeRandom *random)
{
  double best = snake_rehearsal_rate (&schemer->rehearsal, &schemer->plan, SNAKE_WORTHLESS);

  for (int i = 0; i < N_VARIATIONS; i++) {
    SnakePlan plan = i == 0 ? straight_for_food : vary (&schemer->plan, game, random);
    double worth = snake_rehearsal_rate (&schemer->rehearsal, &plan, best);

    if (worth > best) {
      best = worth;
      schemer->plan = plan;
    }
  }
}

static SnakeDirection
take_first_move (SnakePlan *plan)
{
  SnakeDirection move = plan->moves[0];

  memmove (plan->moves, plan->moves + 1, --plan->n_moves * sizeof *plan->moves);
  return move;
}

SnakeDirection
snake_schemer_choose (SnakeSchemer *schemer, SnakeForager *forager, const SnakeGame *game)
{
  gboolean is_safe[SNAKE_N_DIRECTIONS];
  int n_safe = 0;

  if (snake_sense_is_stand_off (game))
    return snake_forager_choose (forager, game);

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    is_safe[direction] = snake_forager_is_safe (forager, game, direction);
    n_safe += is_safe[direction];
  }
  if (n_safe == 0)
    return snake_forager_choose (forager, game);

  snake_rehearsal_prepare (&schemer->rehearsal, game, is_safe);
  if (leads_long_race (&schemer->rehearsal, game)) {
    schemer->plan = straight_for_food;
    snake_rehearsal_rate (&schemer->rehearsal, &schemer->plan, G_MAXDOUBLE);
  } else {
    improve_plan (schemer, game, &forager->random);
  }
  return take_first_move (&schemer->plan);
}
