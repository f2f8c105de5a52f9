#include "ai/search/plan-evaluator.h"

#include "ai/search/board-queries.h"

#define TERRITORY_SIGHT 500

/* Worths are in meals. */
#define WORTH_OF_BOARD 0.8
#define WORTH_OF_FOOD_IN_REACH 0.7
#define WORTH_OF_KILL 0.5 /* low, since a rival seldom walks into a trap as planned */
#define WORTH_OF_LIFE 5.0
#define WORTH_OF_STEP 0.004
/* Each further snake eats while this one waits, which makes a step dearer. */
#define CROWD_URGENCY 6

void
snake_plan_evaluator_init (SnakePlanEvaluator *evaluator, const SnakeGame *game, int seat)
{
  evaluator->seat = seat;
  snake_trial_board_init (&evaluator->trial, &game->board);
  snake_food_distances_init (&evaluator->to_food, &game->board);
  snake_territory_init (&evaluator->territory, &game->board);
}

void
snake_plan_evaluator_clear (SnakePlanEvaluator *evaluator)
{
  snake_trial_board_clear (&evaluator->trial);
  snake_food_distances_clear (&evaluator->to_food);
  snake_territory_clear (&evaluator->territory);
}

void
snake_plan_evaluator_prepare (SnakePlanEvaluator *evaluator,
                              const SnakeGame *game,
                              const gboolean allowed[SNAKE_N_DIRECTIONS])
{
  snake_trial_board_copy (&evaluator->trial, game);
  snake_food_distances_update (&evaluator->to_food, game, SNAKE_FOOD_PATH_ROUND_SNAKES);
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    evaluator->openings[direction] =
        allowed[direction]
            ? -WORTH_OF_LIFE * snake_territory_try_move (&evaluator->territory, &evaluator->trial,
                                                         evaluator->seat, direction)
            : SNAKE_WORTHLESS;
}

static const int *
get_neighbours (const SnakePlanEvaluator *evaluator, int seat)
{
  return evaluator->trial.game->board.next[evaluator->trial.snakes[seat].head];
}

/* Of equal ways, a rival takes one along the axis of its @habit. */
static int
guess_target (const SnakePlanEvaluator *evaluator, int seat, SnakeDirection habit)
{
  int target = SNAKE_NO_CELL;
  int least = G_MAXINT;

  if (evaluator->trial.snakes[seat].head == SNAKE_NO_CELL)
    return SNAKE_NO_CELL;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int cell = get_neighbours (evaluator, seat)[direction];
    int cost = G_MAXINT;

    if (snake_trial_board_is_open (&evaluator->trial, cell))
      cost = 2 * evaluator->to_food.steps[cell] + (direction % 2 != habit % 2);
    if (cost < least) {
      least = cost;
      target = cell;
    }
  }
  return target;
}

static gboolean
may_move (const SnakePlanEvaluator *evaluator, SnakeDirection direction)
{
  const SnakeTrialBoard *trial = &evaluator->trial;
  int cell = get_neighbours (evaluator, evaluator->seat)[direction];

  if (trial->step == 0)
    return evaluator->openings[direction] > SNAKE_WORTHLESS;
  if (!snake_trial_board_is_open (trial, cell))
    return FALSE;

  for (int seat = 0; seat < trial->game->rules.seats; seat++) {
    if (seat == evaluator->seat || trial->snakes[seat].head == SNAKE_NO_CELL)
      continue;
    for (SnakeDirection move = 0; move < SNAKE_N_DIRECTIONS; move++)
      if (get_neighbours (evaluator, seat)[move] == cell)
        return FALSE;
  }
  return TRUE;
}

/* Uses up the plan's detour as it goes. */
static SnakeDirection
follow (const SnakePlanEvaluator *evaluator, SnakePlan *plan)
{
  const SnakeTrialBoard *trial = &evaluator->trial;
  SnakeDirection best = SNAKE_NO_DIRECTION;
  int least = G_MAXINT;

  if (trial->step < plan->n_moves && may_move (evaluator, plan->moves[trial->step]))
    return plan->moves[trial->step];

  plan->n_moves = 0;
  if (trial->snakes[evaluator->seat].head == plan->waypoint)
    plan->detour_steps = 0;
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int cell = get_neighbours (evaluator, evaluator->seat)[direction];
    int cost = G_MAXINT;

    if (may_move (evaluator, direction))
      cost = plan->detour_steps > 0
                 ? snake_board_distance (&trial->game->board, cell, plan->waypoint)
                 : evaluator->to_food.steps[cell];
    if (cost < least) {
      least = cost;
      best = direction;
    }
  }
  plan->detour_steps--;
  return best;
}

static gboolean
is_eating (const SnakeTrialBoard *trial, int seat)
{
  return snake_board_traits (&trial->game->board, trial->snakes[seat].head)->is_bite;
}

/* Leaves the trial board at the end of @plan, and the moves that were made in @plan. */
static void
play_out (SnakePlanEvaluator *evaluator, SnakePlan *plan, SnakeDirection habit)
{
  SnakeTrialBoard *trial = &evaluator->trial;
  int seats = trial->game->rules.seats;
  gboolean is_over = FALSE;

  snake_trial_board_rewind (trial);
  while (!is_over && trial->step < SNAKE_TRIAL_MAX_STEPS) {
    SnakeDirection move = follow (evaluator, plan);
    int targets[SNAKE_MAX_SEATS];

    if (move == SNAKE_NO_DIRECTION) {
      trial->snakes[evaluator->seat].head = SNAKE_NO_CELL;
      break;
    }
    for (int seat = 0; seat < seats; seat++)
      targets[seat] = seat == evaluator->seat ? get_neighbours (evaluator, seat)[move]
                                              : guess_target (evaluator, seat, habit);
    plan->moves[trial->step] = move;
    snake_trial_board_step (trial, targets);
    for (int seat = 0; seat < seats; seat++)
      is_over |= is_eating (trial, seat);
  }
  plan->n_moves = trial->step;
  plan->detour_steps = 0;
}

static double
rate_food (const SnakePlanEvaluator *evaluator, int food)
{
  const SnakeTrialBoard *trial = &evaluator->trial;
  const SnakeGame *game = trial->game;
  int head = trial->snakes[evaluator->seat].head;
  /* Guarding food pays less and less, or the snake might never get round to eating it. */
  double urgency = WORTH_OF_STEP * (1 + CROWD_URGENCY * (game->rules.seats - 2) +
                                    (double) snake_query_steps_since_food (game) /
                                        snake_query_crossing_steps (game));
  double delay = urgency * (trial->step + snake_board_distance (&trial->game->board, head, food));

  if (snake_territory_find_owner (&evaluator->territory, trial, food) != evaluator->seat)
    return 0;
  if (head != food)
    return WORTH_OF_FOOD_IN_REACH / (1 + delay);
  if (game->players[evaluator->seat].eaten + 1 == game->rules.quota)
    return WORTH_OF_LIFE / (1 + delay);
  return 1 / (1 + delay);
}

static double
rate_outcome (SnakePlanEvaluator *evaluator)
{
  const SnakeTrialBoard *trial = &evaluator->trial;
  const SnakeGame *game = trial->game;
  SnakeTerritory *territory = &evaluator->territory;
  double worth = 0;

  snake_territory_divide (territory, trial, evaluator->seat, TERRITORY_SIGHT);
  if (trial->snakes[evaluator->seat].head == SNAKE_NO_CELL)
    return -WORTH_OF_LIFE + WORTH_OF_STEP * trial->step;

  worth = WORTH_OF_BOARD * snake_territory_get_share (territory, trial, evaluator->seat);
  for (int i = 0; i < game->items.n_foods; i++)
    worth += rate_food (evaluator, game->items.foods[i]);
  for (int seat = 0; seat < game->rules.seats; seat++)
    if (game->players[seat].outcome == SNAKE_OUTCOME_UNFINISHED)
      worth += snake_territory_get_peril (territory, trial, seat) *
               (seat == evaluator->seat ? -WORTH_OF_LIFE : WORTH_OF_KILL / (game->rules.seats - 1));
  return worth;
}

/* A rival's way is a guess, so a plan is worth what it gets against the worse of two. */
double
snake_plan_evaluator_rate (SnakePlanEvaluator *evaluator, SnakePlan *plan, double to_beat)
{
  SnakePlan repeat;
  double opening = 0;
  double worth = 0;
  double worth_again = 0;

  play_out (evaluator, plan, SNAKE_UP);
  opening = evaluator->openings[plan->moves[0]];
  worth = opening + rate_outcome (evaluator);
  if (worth <= to_beat)
    return worth;

  repeat = *plan;
  play_out (evaluator, &repeat, SNAKE_RIGHT);
  worth_again = opening + rate_outcome (evaluator);
  return MIN (worth, worth_again);
}
