/* First every cell gets a successor of its own, which covers the board with loops. Then loops that
 * run side by side are spliced until one is left. The body's own links are never changed. */
#include "ai/autopilot/cycle.h"

#include <string.h>

#define BODY_LOOP 0
#define NO_LOOP (-1)

struct SnakeCycle {
  const SnakeLanes *lanes;
  int *proven; /* each cell's successor */

  /* The attempt under way. */
  int *next;
  int *previous;
  guint8 *pinned; /* whether a cell's successor is the next segment of the body */
  int *loop;
  int *merged_into; /* for each loop, as a union-find forest */
  int n_loops;
  int *queue;
  int *displaced_by;
};

SnakeCycle *
snake_cycle_new (const SnakeLanes *lanes)
{
  SnakeCycle *cycle = g_new (SnakeCycle, 1);
  int size = lanes->n_cells + 1;

  *cycle = (SnakeCycle){
    .lanes = lanes,
    .proven = g_new (int, size),
    .next = g_new (int, size),
    .previous = g_new (int, size),
    .pinned = g_new (guint8, size),
    .loop = g_new (int, size),
    .merged_into = g_new (int, size),
    .queue = g_new (int, size),
    .displaced_by = g_new (int, size),
  };
  for (int cell = 0; cell < size; cell++)
    cycle->displaced_by[cell] = SNAKE_NO_CELL;
  return cycle;
}

void
snake_cycle_free (SnakeCycle *cycle)
{
  g_free (cycle->proven);
  g_free (cycle->next);
  g_free (cycle->previous);
  g_free (cycle->pinned);
  g_free (cycle->loop);
  g_free (cycle->merged_into);
  g_free (cycle->queue);
  g_free (cycle->displaced_by);
  g_free (cycle);
}

static void
join (SnakeCycle *cycle, int from, int to)
{
  cycle->next[from] = to;
  cycle->previous[to] = from;
}

static void
pin_body (SnakeCycle *cycle, const int *body, int length)
{
  const int nowhere = cycle->lanes->nowhere;

  for (int cell = 0; cell < nowhere; cell++)
    cycle->next[cell] = cycle->previous[cell] = SNAKE_NO_CELL;
  memset (cycle->pinned, FALSE, nowhere);

  /* So that nothing ever leads off the board. */
  join (cycle, nowhere, nowhere);
  cycle->pinned[nowhere] = TRUE;

  for (int i = 0; i + 1 < length; i++) {
    join (cycle, body[i], body[i + 1]);
    cycle->pinned[body[i]] = TRUE;
  }
}

/* @cell takes @successor, whoever displaced it takes the one that it had, and so on. */
static void
pass_successors_back (SnakeCycle *cycle, int cell, int successor)
{
  while (successor != SNAKE_NO_CELL) {
    int given_up = cycle->next[cell];

    join (cycle, cell, successor);
    successor = given_up;
    cell = cycle->displaced_by[cell];
  }
}

/* Finds @start a successor by the shortest chain of displacements: an augmenting path. */
static gboolean
displace (SnakeCycle *cycle, int start)
{
  gboolean found = FALSE;
  int n_queued = 0;

  cycle->queue[n_queued++] = start;
  for (int i = 0; i < n_queued && !found; i++) {
    int cell = cycle->queue[i];

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS && !found; direction++) {
      int wanted = cycle->lanes->neighbours[cell][direction];
      int holder = cycle->previous[wanted];

      if (holder == SNAKE_NO_CELL) {
        pass_successors_back (cycle, cell, wanted);
        found = TRUE;
      } else if (!cycle->pinned[holder] && cycle->displaced_by[holder] == SNAKE_NO_CELL) {
        cycle->displaced_by[holder] = cell;
        cycle->queue[n_queued++] = holder;
      }
    }
  }

  for (int i = 0; i < n_queued; i++)
    cycle->displaced_by[cycle->queue[i]] = SNAKE_NO_CELL;
  return found;
}

static gboolean
cover_with_loops (SnakeCycle *cycle)
{
  const int n_cells = snake_lanes_cycle_length (cycle->lanes);

  for (int way = 0; way < SNAKE_N_WAYS; way++)
    for (int cell = 0; cell < n_cells; cell++) {
      int to = cycle->lanes->cells[cell].to[way];

      if (cycle->next[cell] == SNAKE_NO_CELL && cycle->previous[to] == SNAKE_NO_CELL)
        join (cycle, cell, to);
    }

  /* Cells are left over only where the body has ignored the lanes. */
  for (int cell = 0; cell < n_cells; cell++)
    if (cycle->next[cell] == SNAKE_NO_CELL && !displace (cycle, cell))
      return FALSE;
  return TRUE;
}

static void
number_loop (SnakeCycle *cycle, int start)
{
  int number = cycle->n_loops++;

  cycle->merged_into[number] = number;
  for (int cell = start; cycle->loop[cell] == NO_LOOP; cell = cycle->next[cell])
    cycle->loop[cell] = number;
}

static void
number_loops (SnakeCycle *cycle, int tail)
{
  const int n_cells = snake_lanes_cycle_length (cycle->lanes);

  for (int cell = 0; cell < n_cells; cell++)
    cycle->loop[cell] = NO_LOOP;

  cycle->n_loops = BODY_LOOP;
  number_loop (cycle, tail);
  for (int cell = 0; cell < n_cells; cell++)
    if (cycle->loop[cell] == NO_LOOP)
      number_loop (cycle, cell);
}

static int
find_loop (SnakeCycle *cycle, int cell)
{
  int *merged_into = cycle->merged_into;
  int loop = cycle->loop[cell];

  while (merged_into[loop] != loop)
    loop = merged_into[loop] = merged_into[merged_into[loop]];
  return loop;
}

/* Two cells of different loops make them one by trading successors. */
static void
splice (SnakeCycle *cycle, int a, int b)
{
  int loop_a = find_loop (cycle, a);
  int loop_b = find_loop (cycle, b);
  int after_a = cycle->next[a];

  if (loop_a == loop_b)
    return;
  join (cycle, a, cycle->next[b]);
  join (cycle, b, after_a);
  cycle->merged_into[MAX (loop_a, loop_b)] = MIN (loop_a, loop_b);
  cycle->n_loops--;
}

static void
splice_along_lanes (SnakeCycle *cycle)
{
  const SnakeLanes *lanes = cycle->lanes;

  for (int cell = 0; cell < snake_lanes_cycle_length (lanes) && cycle->n_loops > 1; cell++) {
    int partner = lanes->cells[cell].partner;

    if (cell < partner && !cycle->pinned[cell] && !cycle->pinned[partner] &&
        snake_lanes_allow (lanes, cell, cycle->next[partner]) &&
        snake_lanes_allow (lanes, partner, cycle->next[cell]))
      splice (cycle, cell, partner);
  }
}

static void
reverse_loop (SnakeCycle *cycle, int start)
{
  int cell = start;

  do {
    int after = cycle->next[cell];

    cycle->next[cell] = cycle->previous[cell];
    cycle->previous[cell] = after;
    cell = after;
  } while (cell != start);
}

/* Splices the loop of @cell, which the body is not on, to any that runs beside its next link. */
static void
splice_sideways (SnakeCycle *cycle, int cell)
{
  int after = cycle->next[cell];

  for (SnakeDirection side = 0; side < SNAKE_N_DIRECTIONS; side++) {
    int beside = cycle->lanes->neighbours[cell][side];
    int beside_after = cycle->lanes->neighbours[after][side];
    gboolean opposed = cycle->next[beside_after] == beside && !cycle->pinned[beside_after];
    gboolean parallel = cycle->next[beside] == beside_after && !cycle->pinned[beside];

    if ((!opposed && !parallel) || find_loop (cycle, beside) == find_loop (cycle, cell))
      continue;

    if (opposed) {
      splice (cycle, cell, beside_after);
    } else {
      reverse_loop (cycle, cell);
      splice (cycle, after, beside);
    }
    return;
  }
}

static void
splice_anywhere (SnakeCycle *cycle)
{
  int n_before = G_MAXINT;

  while (cycle->n_loops > 1 && cycle->n_loops < n_before) {
    n_before = cycle->n_loops;
    for (int cell = 0; cell < snake_lanes_cycle_length (cycle->lanes); cell++)
      if (find_loop (cycle, cell) != BODY_LOOP)
        splice_sideways (cycle, cell);
  }
}

gboolean
snake_cycle_fit (SnakeCycle *cycle, const int *body, int length)
{
  int *outdated = cycle->proven;

  pin_body (cycle, body, length);
  if (!cover_with_loops (cycle))
    return FALSE;

  number_loops (cycle, body[0]);
  splice_along_lanes (cycle);
  splice_anywhere (cycle);
  if (cycle->n_loops > 1)
    return FALSE;

  cycle->proven = cycle->next;
  cycle->next = outdated;
  return TRUE;
}

int
snake_cycle_next (const SnakeCycle *cycle, int cell)
{
  return cycle->proven[cell];
}
