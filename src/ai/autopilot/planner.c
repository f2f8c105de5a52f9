/* The first plan is to follow the cycle. The search then suggests others, and one that costs less
 * takes its place only together with a new cycle. So the guesses here decide how fast the game is
 * won, but never whether. */
#include "ai/autopilot/planner.h"

#include <string.h>

#include "ai/autopilot/cycle.h"
#include "ai/autopilot/next-food-estimate.h"
#include "ai/autopilot/route-search.h"

/* A step to this food is certain, and one to the next is only an estimate, so it weighs less. */
#define STEP_COST (SNAKE_ESTIMATE_STEP * 5 / 4)

/* Judging a route floods the board, so a larger board gets fewer tries. */
#define FLOODED_CELLS_PER_FOOD 56000
#define MIN_TRIES 3
#define MAX_TRIES 64
#define DETOURS_PER_TRY 8

/* In the lanes each round aims to eat a little later, which leaves time to fill gaps. */
#define TRIES_PER_ROUND 10
#define FRESH_STARTS_PER_ROUND 3
#define DELAY_PER_ROUND 4

/* Ignoring the lanes saves a step or two, but a body that lies across them spoils later searches.
 * That pays only if it is soon gone, or if routes are short anyway. */
#define SHORT_SNAKE 20
#define SMALL_BOARD 128

struct SnakePlanner {
  SnakeTrail trail;
  SnakeRouteSearch search;
  SnakeFoodEstimator *estimator;
  SnakeCycle *cycle; /* through the snake as it will lie at the end of @route */

  int *route;
  int n_steps;
  int cost;
};

SnakePlanner *
snake_planner_new (const SnakeLanes *lanes, const SnakeBody *body)
{
  SnakePlanner *planner = g_new0 (SnakePlanner, 1);

  snake_trail_init (&planner->trail, lanes);
  snake_route_search_init (&planner->search, &planner->trail);
  planner->estimator = snake_food_estimator_new (&planner->trail);
  planner->cycle = snake_cycle_new (lanes);
  planner->route = g_new (int, planner->trail.max_steps);

  snake_trail_reset (&planner->trail, body);
  if (!snake_cycle_fit (planner->cycle, planner->trail.cells, body->length))
    g_error ("The snake does not start along a lane");
  return planner;
}

void
snake_planner_free (SnakePlanner *planner)
{
  snake_trail_clear (&planner->trail);
  snake_route_search_clear (&planner->search);
  snake_food_estimator_free (planner->estimator);
  snake_cycle_free (planner->cycle);
  g_free (planner->route);
  g_free (planner);
}

/* The cost of the trail's steps. It is exact only below @limit. */
static int
rate_trail (SnakePlanner *planner, int limit)
{
  int cost = planner->trail.n_steps * STEP_COST;

  return cost + snake_food_estimator_estimate (planner->estimator, limit - cost);
}

static void
adopt_trail (SnakePlanner *planner, int cost)
{
  const SnakeTrail *trail = &planner->trail;

  memcpy (planner->route, trail->cells + trail->length, trail->n_steps * sizeof (int));
  planner->n_steps = trail->n_steps;
  planner->cost = cost;
}

static void
follow_cycle (SnakePlanner *planner, int food)
{
  SnakeTrail *trail = &planner->trail;

  do
    snake_trail_push (trail, snake_cycle_next (planner->cycle, snake_trail_head (trail)));
  while (snake_trail_head (trail) != food);
  adopt_trail (planner, rate_trail (planner, G_MAXINT));
}

/* Has the search finish the trail, and keeps it if it is better and safe. Returns FALSE if there
 * was nothing to judge. */
static gboolean
try_trail (SnakePlanner *planner)
{
  const SnakeTrail *trail = &planner->trail;
  int cost = 0;

  if (!snake_route_search_finish (&planner->search, planner->cost / STEP_COST))
    return FALSE;

  /* After the meal the snake lies on the trail's last cells, and is one longer. */
  cost = rate_trail (planner, planner->cost);
  if (cost < planner->cost &&
      snake_cycle_fit (planner->cycle, trail->cells + trail->n_steps - 1, trail->length + 1))
    adopt_trail (planner, cost);
  return TRUE;
}

/* Leaves the best route so far at a random step. Most steps have no other way out. */
static void
try_detour (SnakePlanner *planner)
{
  SnakeTrail *trail = &planner->trail;

  for (int i = 0; i < DETOURS_PER_TRY; i++) {
    int n_kept = snake_random_below (&planner->search.random, planner->n_steps);

    snake_trail_follow (trail, planner->route, n_kept);
    if (snake_route_search_stray (&planner->search, planner->route[n_kept]) && try_trail (planner))
      return;
  }
}

static void
improve (SnakePlanner *planner, int food, gboolean in_lanes, int latest)
{
  int n_tries =
      CLAMP (FLOODED_CELLS_PER_FOOD / planner->trail.lanes->n_cells, MIN_TRIES, MAX_TRIES);

  snake_route_search_survey (&planner->search, food, in_lanes, latest);
  for (int i = 0; i < n_tries; i++) {
    if (in_lanes && i > 0 && i % TRIES_PER_ROUND == 0)
      snake_route_search_postpone (&planner->search, DELAY_PER_ROUND);

    if (i % TRIES_PER_ROUND < FRESH_STARTS_PER_ROUND) {
      snake_trail_rewind (&planner->trail, 0);
      try_trail (planner);
    } else {
      try_detour (planner);
    }
  }
}

const int *
snake_planner_plan (SnakePlanner *planner, const SnakeBody *body, int food, int *n_steps)
{
  const SnakeLanes *lanes = planner->trail.lanes;

  snake_trail_reset (&planner->trail, body);
  follow_cycle (planner, food);

  /* A snake that fills its cycle can only go round to the spare corner. */
  if (body->length < snake_lanes_cycle_length (lanes)) {
    int latest = planner->n_steps;

    improve (planner, food, TRUE, latest);
    if (body->length < SHORT_SNAKE || lanes->n_cells < SMALL_BOARD)
      improve (planner, food, FALSE, latest);
  }

  *n_steps = planner->n_steps;
  return planner->route;
}
