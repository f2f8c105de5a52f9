/* A flood along the lanes, one step a wave. Where the body is in the way, the flood waits for the
 * tail to pass, as the snake would by taking a longer way round. */
#include "ai/autopilot/outlook.h"

#include <string.h>

/* A fence matters only if it still stands at the meal, some time after the head has passed it. The
 * flood cannot know when that is, and guesses half as long again plus this many steps. */
#define FENCE_LEAD 5

typedef struct {
  int cell;
  int next; /* the waiter before it for the same wave, or 0 */
} Waiter;

struct SnakeOutlook {
  const SnakeTrail *trail;
  guint8 *reached;
  int *queue;
  int *last_waiter; /* for each wave */
  Waiter *waiters;
};

/* One estimate under way. */
typedef struct {
  SnakeOutlook *outlook;
  int start; /* how many cells the tail has left before the first wave */
  int n_free;
  int n_unreached; /* of the free cells */
  int n_queued;
  int n_waiters;
} Flood;

SnakeOutlook *
snake_outlook_new (const SnakeTrail *trail)
{
  SnakeOutlook *outlook = g_new (SnakeOutlook, 1);
  int size = trail->lanes->n_cells + 1;

  *outlook = (SnakeOutlook){
    .trail = trail,
    .reached = g_new (guint8, size),
    .queue = g_new (int, size),
    .last_waiter = g_new (int, size),
    .waiters = g_new (Waiter, SNAKE_N_WAYS * size),
  };
  return outlook;
}

void
snake_outlook_free (SnakeOutlook *outlook)
{
  g_free (outlook->reached);
  g_free (outlook->queue);
  g_free (outlook->last_waiter);
  g_free (outlook->waiters);
  g_free (outlook);
}

static inline void
reach (Flood *flood, int cell)
{
  SnakeOutlook *outlook = flood->outlook;

  outlook->reached[cell] = TRUE;
  outlook->queue[flood->n_queued++] = cell;
  flood->n_unreached -= outlook->trail->cell_left[cell] <= flood->start;
}

static inline void
spread (Flood *flood, int cell, int wave)
{
  SnakeOutlook *outlook = flood->outlook;
  const SnakeTrail *trail = outlook->trail;
  const SnakeLane *lane = &trail->lanes->cells[cell];

  for (int way = 0; way < SNAKE_N_WAYS; way++) {
    int to = lane->to[way];
    int opens = 0;

    if (outlook->reached[to])
      continue;

    opens = trail->cell_left[to] - flood->start;
    if (snake_trail_fences (trail, cell, way, flood->start + wave * 3 / 2 + FENCE_LEAD)) {
      int falls = trail->post_left[lane->reaches[way]] - flood->start;

      opens = MAX (opens, (falls - FENCE_LEAD) * 2 / 3 + 1);
    }

    if (opens <= wave) {
      reach (flood, to);
    } else if (opens <= flood->n_free) {
      outlook->waiters[++flood->n_waiters] = (Waiter){ to, outlook->last_waiter[opens] };
      outlook->last_waiter[opens] = flood->n_waiters;
    }
  }
}

int
snake_outlook_estimate (SnakeOutlook *outlook, int limit)
{
  const SnakeTrail *trail = outlook->trail;
  const int n_free = snake_lanes_cycle_length (trail->lanes) - trail->length - 1;
  const gint64 max_total = (gint64) limit * n_free / SNAKE_OUTLOOK_STEP;
  Flood flood = { outlook, .start = trail->n_steps - 1, .n_free = n_free, .n_unreached = n_free };
  gint64 total = 0;
  int n_spread = 0;

  if (n_free <= 0)
    return 0;

  memset (outlook->reached, FALSE, trail->lanes->n_cells);
  memset (outlook->last_waiter, 0, (n_free + 1) * sizeof (int));
  outlook->reached[trail->lanes->nowhere] = TRUE;
  reach (&flood, snake_trail_head (trail));

  /* Along the cycle, no free cell is more than n_free steps away. */
  for (int wave = 1; wave <= n_free && flood.n_unreached > 0 && total <= max_total; wave++) {
    int n_behind = flood.n_queued;

    total += flood.n_unreached;
    for (int i = outlook->last_waiter[wave]; i != 0; i = outlook->waiters[i].next)
      if (!outlook->reached[outlook->waiters[i].cell])
        reach (&flood, outlook->waiters[i].cell);
    while (n_spread < n_behind)
      spread (&flood, outlook->queue[n_spread++], wave);
  }
  return (int) (total * SNAKE_OUTLOOK_STEP / n_free);
}
