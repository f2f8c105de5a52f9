/* A flood along the lanes, one step a wave. Where the body is in the way, the flood waits for the
 * tail to pass, as the snake would by taking a longer way round. */
#include "ai/autopilot/next-food-estimate.h"

#include <string.h>

/* A fence matters only if it still stands at the meal, some time after the head has passed it. The
 * flood cannot know when that is, and guesses half as long again plus this many steps. */
#define FENCE_LEAD 5

typedef struct {
  int cell;
  int next; /* the waiter before it for the same wave, or 0 */
} Waiter;

struct SnakeFoodEstimator {
  const SnakeTrail *trail;
  guint8 *reached;
  int *queue;
  int *last_waiter; /* for each wave */
  Waiter *waiters;
};

/* One estimate under way. */
typedef struct {
  SnakeFoodEstimator *estimator;
  int start; /* how many cells the tail has left before the first wave */
  int n_free;
  int n_unreached; /* of the free cells */
  int n_queued;
  int n_waiters;
} Flood;

SnakeFoodEstimator *
snake_food_estimator_new (const SnakeTrail *trail)
{
  SnakeFoodEstimator *estimator = g_new (SnakeFoodEstimator, 1);
  int size = trail->lanes->n_cells + 1;

  *estimator = (SnakeFoodEstimator){
    .trail = trail,
    .reached = g_new (guint8, size),
    .queue = g_new (int, size),
    .last_waiter = g_new (int, size),
    .waiters = g_new (Waiter, SNAKE_N_WAYS * size),
  };
  return estimator;
}

void
snake_food_estimator_free (SnakeFoodEstimator *estimator)
{
  g_free (estimator->reached);
  g_free (estimator->queue);
  g_free (estimator->last_waiter);
  g_free (estimator->waiters);
  g_free (estimator);
}

static inline void
reach (Flood *flood, int cell)
{
  SnakeFoodEstimator *estimator = flood->estimator;

  estimator->reached[cell] = TRUE;
  estimator->queue[flood->n_queued++] = cell;
  flood->n_unreached -= estimator->trail->cell_left[cell] <= flood->start;
}

static inline void
spread (Flood *flood, int cell, int wave)
{
  SnakeFoodEstimator *estimator = flood->estimator;
  const SnakeTrail *trail = estimator->trail;
  const SnakeLane *lane = &trail->lanes->cells[cell];

  for (int way = 0; way < SNAKE_N_WAYS; way++) {
    int to = lane->to[way];
    int opens = 0;

    if (estimator->reached[to])
      continue;

    opens = trail->cell_left[to] - flood->start;
    if (snake_trail_fences (trail, cell, way, flood->start + wave * 3 / 2 + FENCE_LEAD)) {
      int falls = trail->post_left[lane->reaches[way]] - flood->start;

      opens = MAX (opens, (falls - FENCE_LEAD) * 2 / 3 + 1);
    }

    if (opens <= wave) {
      reach (flood, to);
    } else if (opens <= flood->n_free) {
      estimator->waiters[++flood->n_waiters] = (Waiter){ to, estimator->last_waiter[opens] };
      estimator->last_waiter[opens] = flood->n_waiters;
    }
  }
}

int
snake_food_estimator_estimate (SnakeFoodEstimator *estimator, int limit)
{
  const SnakeTrail *trail = estimator->trail;
  const int n_free = snake_lanes_cycle_length (trail->lanes) - trail->length - 1;
  const gint64 max_total = (gint64) limit * n_free / SNAKE_ESTIMATE_STEP;
  Flood flood = { estimator, .start = trail->n_steps - 1, .n_free = n_free, .n_unreached = n_free };
  gint64 total = 0;
  int n_spread = 0;

  if (n_free <= 0)
    return 0;

  memset (estimator->reached, FALSE, trail->lanes->n_cells);
  memset (estimator->last_waiter, 0, (n_free + 1) * sizeof (int));
  estimator->reached[trail->lanes->nowhere] = TRUE;
  reach (&flood, snake_trail_head (trail));

  /* Along the cycle, no free cell is more than n_free steps away. */
  for (int wave = 1; wave <= n_free && flood.n_unreached > 0 && total <= max_total; wave++) {
    int n_behind = flood.n_queued;

    total += flood.n_unreached;
    for (int i = estimator->last_waiter[wave]; i != 0; i = estimator->waiters[i].next)
      if (!estimator->reached[estimator->waiters[i].cell])
        reach (&flood, estimator->waiters[i].cell);
    while (n_spread < n_behind)
      spread (&flood, estimator->queue[n_spread++], wave);
  }
  return (int) (total * SNAKE_ESTIMATE_STEP / n_free);
}
