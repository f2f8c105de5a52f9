#include "ai/bots/ruthless.h"

#include <string.h>

#include "ai/search/board-queries.h"

#define N_VARIATIONS 12
#define WAYPOINT_SPREAD 3

static const SnakePlan straight_for_food = { .waypoint = SNAKE_NO_CELL };

void
snake_ruthless_bot_init (SnakeRuthlessBot *ruthless, const SnakeGame *game, int seat)
{
  ruthless->plan = straight_for_food;
  snake_plan_evaluator_init (&ruthless->evaluator, game, seat);
}

void
snake_ruthless_bot_clear (SnakeRuthlessBot *ruthless)
{
  snake_plan_evaluator_clear (&ruthless->evaluator);
}

gboolean
snake_ruthless_bot_can_plan (const SnakeGame *game)
{
  return game->rules.seats > 1 && !game->rules.together && !game->twists.food_flies &&
         game->items.n_foods > 0;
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
                               ? SNAKE_TRIAL_MAX_STEPS
                               : 1 + snake_random_below (random, 2 * WAYPOINT_SPREAD);
  return variation;
}

/* Whether the snake is the nearest to food, but too far for a plan to reach it. */
static gboolean
leads_long_race (const SnakePlanEvaluator *evaluator, const SnakeGame *game)
{
  const SnakeTrialSnake *snakes = evaluator->trial.snakes;
  const guint16 *distances = evaluator->to_food.steps;
  int distance = distances[snakes[evaluator->seat].head];

  for (int seat = 0; seat < game->rules.seats; seat++)
    if (seat != evaluator->seat && snakes[seat].head != SNAKE_NO_CELL &&
        distances[snakes[seat].head] <= distance)
      return FALSE;
  return distance > SNAKE_TRIAL_MAX_STEPS / 2;
}

static void
improve_plan (SnakeRuthlessBot *ruthless, const SnakeGame *game, SnakeRandom *random)
{
  double best = snake_plan_evaluator_rate (&ruthless->evaluator, &ruthless->plan, SNAKE_WORTHLESS);

  for (int i = 0; i < N_VARIATIONS; i++) {
    SnakePlan plan = i == 0 ? straight_for_food : vary (&ruthless->plan, game, random);
    double worth = snake_plan_evaluator_rate (&ruthless->evaluator, &plan, best);

    if (worth > best) {
      best = worth;
      ruthless->plan = plan;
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
snake_ruthless_bot_choose (SnakeRuthlessBot *ruthless, SnakeForager *forager, const SnakeGame *game)
{
  gboolean is_safe[SNAKE_N_DIRECTIONS];
  int n_safe = 0;

  if (snake_query_is_stand_off (game))
    return snake_forager_choose (forager, game);

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    is_safe[direction] = snake_forager_is_safe (forager, game, direction);
    n_safe += is_safe[direction];
  }
  if (n_safe == 0)
    return snake_forager_choose (forager, game);

  snake_plan_evaluator_prepare (&ruthless->evaluator, game, is_safe);
  if (leads_long_race (&ruthless->evaluator, game)) {
    ruthless->plan = straight_for_food;
    snake_plan_evaluator_rate (&ruthless->evaluator, &ruthless->plan, G_MAXDOUBLE);
  } else {
    improve_plan (ruthless, game, &forager->random);
  }
  return take_first_move (&ruthless->plan);
}
