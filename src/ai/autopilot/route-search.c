#include "ai/autopilot/route-search.h"

#define UNREACHABLE (1 << 20)

/* What a move costs. Chance is worth up to one step, so that no two walks are alike. */
#define STEP_COST 64
#define EDGE_REWARD 160
#define EARLY_MEAL_COST (1000 * STEP_COST)

#define MAX_STRAY_STEPS 16

void
snake_route_search_init (SnakeRouteSearch *search, SnakeTrail *trail)
{
  *search = (SnakeRouteSearch){
    .trail = trail,
    .distance = g_new (int, trail->lanes->n_cells + 1),
    .queue = g_new (int, trail->lanes->n_cells),
  };
}

void
snake_route_search_clear (SnakeRouteSearch *search)
{
  g_free (search->distance);
  g_free (search->queue);
}

static int
count_ways (const SnakeRouteSearch *search)
{
  return search->in_lanes ? SNAKE_N_WAYS : SNAKE_N_DIRECTIONS;
}

/* Searches backward from a meal at step @arrival, so it knows when the head would be at each cell
 * and how much of the tail has gone by then. Returns the head's distance. */
static int
measure_distances (SnakeRouteSearch *search, int arrival)
{
  const SnakeTrail *trail = search->trail;
  const SnakeLanes *lanes = trail->lanes;
  const int head = snake_trail_head (trail);
  const int n_ways = count_ways (search);
  int *distance = search->distance;
  int head_distance = UNREACHABLE;
  int n_queued = 0;

  search->arrival = arrival;
  for (int cell = 0; cell <= lanes->nowhere; cell++)
    distance[cell] = UNREACHABLE;
  if (trail->cell_left[search->food] >= arrival)
    return UNREACHABLE;

  distance[search->food] = 0;
  search->queue[n_queued++] = search->food;
  for (int i = 0; i < n_queued; i++) {
    int cell = search->queue[i];
    int steps = distance[cell] + 1;
    const int *sources = search->in_lanes ? lanes->cells[cell].from : lanes->neighbours[cell];

    for (int way = 0; way < n_ways; way++) {
      int from = sources[way];

      if (distance[from] != UNREACHABLE ||
          (search->in_lanes && snake_trail_fences (trail, from, way, arrival - 1)))
        continue;
      if (from == head)
        head_distance = MIN (head_distance, steps);
      if (trail->cell_left[from] <= MAX (arrival - steps, 0)) {
        distance[from] = steps;
        search->queue[n_queued++] = from;
      }
    }
  }
  return head_distance;
}

/* The later the meal, the more of the body is out of the way and the shorter the distance. So this
 * bisects, and each distance that it measures narrows the range from the other side too. */
void
snake_route_search_survey (SnakeRouteSearch *search, int food, gboolean in_lanes, int latest)
{
  int earliest = 0;
  int guess = 0;

  snake_trail_rewind (search->trail, 0);
  search->food = food;
  search->in_lanes = in_lanes;

  earliest = guess = measure_distances (search, latest);
  while (earliest < latest) {
    int distance = measure_distances (search, guess);

    if (distance <= guess) {
      latest = guess;
      earliest = MAX (earliest, distance);
    } else {
      earliest = guess + 1;
      latest = MIN (latest, distance);
    }
    guess = (earliest + latest - 1) / 2;
  }
  if (search->arrival != latest)
    measure_distances (search, latest);
}

void
snake_route_search_postpone (SnakeRouteSearch *search, int n_steps)
{
  snake_trail_rewind (search->trail, 0);
  measure_distances (search, search->arrival + n_steps);
}

/* Keeping to walls and body leaves the free cells in one piece with few inlets. */
static int
count_edges (const SnakeRouteSearch *search, int cell)
{
  const SnakeTrail *trail = search->trail;
  int n_edges = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    n_edges += trail->cell_left[trail->lanes->neighbours[cell][direction]] > search->arrival;
  return n_edges;
}

/* Time in hand is free to spend, and must be spent: the route counts on the tail having moved. */
static int
rate_timing (const SnakeRouteSearch *search, int cell)
{
  int delay = search->trail->n_steps + 1 + search->distance[cell] - search->arrival;

  if (delay < 0)
    return cell == search->food ? EARLY_MEAL_COST : 0;
  return delay * STEP_COST;
}

static gboolean
may_move (const SnakeRouteSearch *search, int way, int to)
{
  const SnakeTrail *trail = search->trail;
  int step = trail->n_steps + 1;
  int arrival = step + (search->distance[to] == UNREACHABLE ? 0 : search->distance[to]);

  /* The tail stays put in a step that eats. */
  if (trail->cell_left[to] > (to == search->food ? step - 1 : step))
    return FALSE;
  return !search->in_lanes || !snake_trail_fences (trail, snake_trail_head (trail), way,
                                                   MAX (arrival, search->arrival) - 1);
}

static gboolean
take_step (SnakeRouteSearch *search, int shunned, gboolean hungry)
{
  SnakeTrail *trail = search->trail;
  int head = snake_trail_head (trail);
  const int *exits =
      search->in_lanes ? trail->lanes->cells[head].to : trail->lanes->neighbours[head];
  int best = SNAKE_NO_CELL;
  int best_cost = G_MAXINT;

  if (trail->n_steps == trail->max_steps)
    return FALSE;

  for (int way = 0; way < count_ways (search); way++) {
    int to = exits[way];
    int cost = 0;

    if (to == shunned || !may_move (search, way, to))
      continue;

    cost = (hungry ? rate_timing (search, to) : 0) - count_edges (search, to) * EDGE_REWARD +
           (int) (snake_random_next (&search->random) % STEP_COST);
    if (cost < best_cost) {
      best = to;
      best_cost = cost;
    }
  }

  if (best == SNAKE_NO_CELL)
    return FALSE;
  snake_trail_push (trail, best);
  return TRUE;
}

static gboolean
has_eaten (const SnakeRouteSearch *search)
{
  return search->trail->n_steps > 0 && snake_trail_head (search->trail) == search->food;
}

gboolean
snake_route_search_stray (SnakeRouteSearch *search, int shunned)
{
  int n_more = 0;

  if (!take_step (search, shunned, TRUE))
    return FALSE;

  /* Half of these are negative, since the smallest detour is often the best. */
  n_more = snake_random_below (&search->random, 2 * MAX_STRAY_STEPS) - MAX_STRAY_STEPS;
  while (n_more > 0 && !has_eaten (search) && take_step (search, SNAKE_NO_CELL, FALSE))
    n_more--;
  return TRUE;
}

gboolean
snake_route_search_finish (SnakeRouteSearch *search, int latest)
{
  while (!has_eaten (search))
    if (search->trail->n_steps >= latest || !take_step (search, SNAKE_NO_CELL, TRUE))
      return FALSE;
  return TRUE;
}
