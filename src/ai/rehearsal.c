#include "ai/rehearsal.h"

#include "ai/senses.h"

#define TERRITORY_SIGHT 500

/* Worths are in meals. */
#define WORTH_OF_BOARD 0.8
#define WORTH_OF_FOOD_IN_REACH 0.7
#define WORTH_OF_KILL 0.5 /* low, since a rival seldom walks into a trap as rehearsed */
#define WORTH_OF_LIFE 5.0
#define WORTH_OF_STEP 0.004
/* Each further snake eats while this one waits, which makes a step dearer. */
#define CROWD_URGENCY 6

void
snake_rehearsal_init (SnakeRehearsal *rehearsal, const SnakeGame *game, int seat)
{
  rehearsal->seat = seat;
  snake_sketch_init (&rehearsal->sketch, &game->board);
  snake_scent_init (&rehearsal->scent, &game->board);
  snake_territory_init (&rehearsal->territory, &game->board);
}

void
snake_rehearsal_clear (SnakeRehearsal *rehearsal)
{
  snake_sketch_clear (&rehearsal->sketch);
  snake_scent_clear (&rehearsal->scent);
  snake_territory_clear (&rehearsal->territory);
}

void
snake_rehearsal_prepare (SnakeRehearsal *rehearsal,
                         const SnakeGame *game,
                         const gboolean allowed[SNAKE_N_DIRECTIONS])
{
  snake_sketch_copy (&rehearsal->sketch, game);
  snake_scent_update (&rehearsal->scent, game, SNAKE_SCENT_ROUND_SNAKES);
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    rehearsal->openings[direction] =
        allowed[direction]
            ? -WORTH_OF_LIFE * snake_territory_try_move (&rehearsal->territory, &rehearsal->sketch,
                                                         rehearsal->seat, direction)
            : SNAKE_WORTHLESS;
}

static const int *
get_neighbours (const SnakeRehearsal *rehearsal, int seat)
{
  return rehearsal->sketch.game->board.next[rehearsal->sketch.figures[seat].head];
}

/* Of equal ways, a rival takes one along the axis of its @habit. */
static int
guess_target (const SnakeRehearsal *rehearsal, int seat, SnakeDirection habit)
{
  int target = SNAKE_NO_CELL;
  int least = G_MAXINT;

  if (rehearsal->sketch.figures[seat].head == SNAKE_NO_CELL)
    return SNAKE_NO_CELL;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int cell = get_neighbours (rehearsal, seat)[direction];
    int cost = G_MAXINT;

    if (snake_sketch_is_open (&rehearsal->sketch, cell))
      cost = 2 * rehearsal->scent.distances[cell] + (direction % 2 != habit % 2);
    if (cost < least) {
      least = cost;
      target = cell;
    }
  }
  return target;
}

static gboolean
may_move (const SnakeRehearsal *rehearsal, SnakeDirection direction)
{
  const SnakeSketch *sketch = &rehearsal->sketch;
  int cell = get_neighbours (rehearsal, rehearsal->seat)[direction];

  if (sketch->step == 0)
    return rehearsal->openings[direction] > SNAKE_WORTHLESS;
  if (!snake_sketch_is_open (sketch, cell))
    return FALSE;

  for (int seat = 0; seat < sketch->game->rules.seats; seat++) {
    if (seat == rehearsal->seat || sketch->figures[seat].head == SNAKE_NO_CELL)
      continue;
    for (SnakeDirection move = 0; move < SNAKE_N_DIRECTIONS; move++)
      if (get_neighbours (rehearsal, seat)[move] == cell)
        return FALSE;
  }
  return TRUE;
}

/* Uses up the plan's detour as it goes. */
static SnakeDirection
follow (const SnakeRehearsal *rehearsal, SnakePlan *plan)
{
  const SnakeSketch *sketch = &rehearsal->sketch;
  SnakeDirection best = SNAKE_NO_DIRECTION;
  int least = G_MAXINT;

  if (sketch->step < plan->n_moves && may_move (rehearsal, plan->moves[sketch->step]))
    return plan->moves[sketch->step];

  plan->n_moves = 0;
  if (sketch->figures[rehearsal->seat].head == plan->waypoint)
    plan->detour_steps = 0;
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int cell = get_neighbours (rehearsal, rehearsal->seat)[direction];
    int cost = G_MAXINT;

    if (may_move (rehearsal, direction))
      cost = plan->detour_steps > 0 ? snake_sketch_distance (sketch, cell, plan->waypoint)
                                    : rehearsal->scent.distances[cell];
    if (cost < least) {
      least = cost;
      best = direction;
    }
  }
  plan->detour_steps--;
  return best;
}

static gboolean
is_eating (const SnakeSketch *sketch, int seat)
{
  return snake_board_kind (&sketch->game->board, sketch->figures[seat].head) == SNAKE_CELL_FOOD;
}

/* Leaves the sketch at the end of @plan, and the moves that were made in @plan. */
static void
play_out (SnakeRehearsal *rehearsal, SnakePlan *plan, SnakeDirection habit)
{
  SnakeSketch *sketch = &rehearsal->sketch;
  int seats = sketch->game->rules.seats;
  gboolean is_over = FALSE;

  snake_sketch_rewind (sketch);
  while (!is_over && sketch->step < SNAKE_SKETCH_MAX_STEPS) {
    SnakeDirection move = follow (rehearsal, plan);
    int targets[SNAKE_MAX_SEATS];

    if (move == SNAKE_NO_DIRECTION) {
      sketch->figures[rehearsal->seat].head = SNAKE_NO_CELL;
      break;
    }
    for (int seat = 0; seat < seats; seat++)
      targets[seat] = seat == rehearsal->seat ? get_neighbours (rehearsal, seat)[move]
                                              : guess_target (rehearsal, seat, habit);
    plan->moves[sketch->step] = move;
    snake_sketch_step (sketch, targets);
    for (int seat = 0; seat < seats; seat++)
      is_over |= is_eating (sketch, seat);
  }
  plan->n_moves = sketch->step;
  plan->detour_steps = 0;
}

static double
rate_food (const SnakeRehearsal *rehearsal, int food)
{
  const SnakeSketch *sketch = &rehearsal->sketch;
  const SnakeGame *game = sketch->game;
  int head = sketch->figures[rehearsal->seat].head;
  /* Guarding food pays less and less, or the snake might never get round to eating it. */
  double urgency =
      WORTH_OF_STEP * (1 + CROWD_URGENCY * (game->rules.seats - 2) +
                       (double) snake_sense_famine (game) / snake_sense_crossing (game));
  double delay = urgency * (sketch->step + snake_sketch_distance (sketch, head, food));

  if (snake_territory_find_owner (&rehearsal->territory, sketch, food) != rehearsal->seat)
    return 0;
  if (head != food)
    return WORTH_OF_FOOD_IN_REACH / (1 + delay);
  if (game->players[rehearsal->seat].eaten + 1 == game->rules.quota)
    return WORTH_OF_LIFE / (1 + delay);
  return 1 / (1 + delay);
}

static double
rate_outcome (SnakeRehearsal *rehearsal)
{
  const SnakeSketch *sketch = &rehearsal->sketch;
  const SnakeGame *game = sketch->game;
  SnakeTerritory *territory = &rehearsal->territory;
  double worth = 0;

  snake_territory_divide (territory, sketch, rehearsal->seat, TERRITORY_SIGHT);
  if (sketch->figures[rehearsal->seat].head == SNAKE_NO_CELL)
    return -WORTH_OF_LIFE + WORTH_OF_STEP * sketch->step;

  worth = WORTH_OF_BOARD * snake_territory_get_share (territory, sketch, rehearsal->seat);
  for (int i = 0; i < game->items.n_foods; i++)
    worth += rate_food (rehearsal, game->items.foods[i]);
  for (int seat = 0; seat < game->rules.seats; seat++)
    if (game->players[seat].outcome == SNAKE_OUTCOME_UNFINISHED)
      worth += snake_territory_get_peril (territory, sketch, seat) *
               (seat == rehearsal->seat ? -WORTH_OF_LIFE : WORTH_OF_KILL / (game->rules.seats - 1));
  return worth;
}

/* A rival's way is a guess, so a plan is worth what it gets against the worse of two. */
double
snake_rehearsal_rate (SnakeRehearsal *rehearsal, SnakePlan *plan, double to_beat)
{
  SnakePlan repeat;
  double opening = 0;
  double worth = 0;
  double worth_again = 0;

  play_out (rehearsal, plan, SNAKE_UP);
  opening = rehearsal->openings[plan->moves[0]];
  worth = opening + rate_outcome (rehearsal);
  if (worth <= to_beat)
    return worth;

  repeat = *plan;
  play_out (rehearsal, &repeat, SNAKE_RIGHT);
  worth_again = opening + rate_outcome (rehearsal);
  return MIN (worth, worth_again);
}
