#include "ai/search/territory.h"

#include <string.h>

#define SAMPLES_PER_SIDE 10
#define AMBUSH_SIGHT 150

void
snake_territory_init (SnakeTerritory *territory, const SnakeBoard *board)
{
  *territory = (SnakeTerritory){
    .owners = g_new0 (guint8, board->n_cells),
    .queue = g_new (int, board->n_cells + SNAKE_MAX_SEATS),
  };
}

void
snake_territory_clear (SnakeTerritory *territory)
{
  g_free (territory->owners);
  g_free (territory->queue);
}

/* Lets the cells queued from @first on claim their neighbours, which they enter at @step. */
static void
claim_ring (SnakeTerritory *territory, const SnakeTrialBoard *trial, int first, int step)
{
  const SnakeBoard *board = &trial->game->board;
  const int *free_at = trial->free_at;
  guint8 *owners = territory->owners;
  int *queue = territory->queue;
  int end = territory->n_reached;
  int n_reached = end;

  for (int i = first; i < end; i++) {
    const int *neighbours = board->next[queue[i]];
    guint8 owner = owners[queue[i]];
    int n_before = n_reached;

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = neighbours[direction];

      if (free_at[next] <= step && owners[next] == 0) {
        owners[next] = owner;
        queue[n_reached++] = next;
      }
    }
    territory->room[owner - 1] += n_reached - n_before;
  }
  territory->n_reached = n_reached;
}

void
snake_territory_divide (SnakeTerritory *territory,
                        const SnakeTrialBoard *trial,
                        int seat,
                        int sight)
{
  int seats = trial->game->rules.seats;
  int first = 0;

  memset (territory->owners, 0, trial->game->board.n_cells);
  territory->n_reached = 0;

  /* Whoever is queued first stays first in every ring, and so wins the ties. */
  for (int i = 1; i <= seats; i++) {
    int claimant = (seat + i) % seats;
    int head = trial->snakes[claimant].head;

    territory->room[claimant] = 0;
    territory->is_shut_in[claimant] = TRUE;
    if (head != SNAKE_NO_CELL) {
      territory->owners[head] = claimant + 1;
      territory->queue[territory->n_reached++] = head;
    }
  }

  for (int step = trial->step + 1; first < territory->n_reached && territory->n_reached < sight;
       step++) {
    int end = territory->n_reached;

    claim_ring (territory, trial, first, step);
    first = end;
  }
  for (int i = first; i < territory->n_reached; i++)
    territory->is_shut_in[territory->owners[territory->queue[i]] - 1] = FALSE;
}

int
snake_territory_find_owner (const SnakeTerritory *territory, const SnakeTrialBoard *trial, int cell)
{
  int owner = SNAKE_NO_SEAT;
  int least = G_MAXINT;

  if (territory->owners[cell] != 0)
    return territory->owners[cell] - 1;

  for (int seat = 0; seat < trial->game->rules.seats; seat++) {
    int distance = territory->is_shut_in[seat]
                       ? G_MAXINT
                       : snake_board_distance (&trial->game->board, trial->snakes[seat].head, cell);

    if (distance < least) {
      least = distance;
      owner = seat;
    }
  }
  return owner;
}

static double
sample_share (const SnakeTerritory *territory, const SnakeTrialBoard *trial, int seat)
{
  const SnakeBoard *board = &trial->game->board;
  int n_owned = 0;

  for (int i = 0; i < SAMPLES_PER_SIDE * SAMPLES_PER_SIDE; i++) {
    int x = (2 * (i % SAMPLES_PER_SIDE) + 1) * board->columns / (2 * SAMPLES_PER_SIDE);
    int y = (2 * (i / SAMPLES_PER_SIDE) + 1) * board->rows / (2 * SAMPLES_PER_SIDE);

    n_owned += snake_territory_find_owner (territory, trial, y * board->columns + x) == seat;
  }
  return (double) n_owned / (SAMPLES_PER_SIDE * SAMPLES_PER_SIDE);
}

double
snake_territory_get_share (const SnakeTerritory *territory, const SnakeTrialBoard *trial, int seat)
{
  for (int other = 0; other < trial->game->rules.seats; other++)
    if (!territory->is_shut_in[other])
      return sample_share (territory, trial, seat);
  return (double) territory->room[seat] / MAX (territory->n_reached, 1);
}

double
snake_territory_get_peril (const SnakeTerritory *territory, const SnakeTrialBoard *trial, int seat)
{
  int needed = trial->snakes[seat].length + 1;

  if (!territory->is_shut_in[seat])
    return 0;
  return (double) MAX (needed - territory->room[seat], 0) / needed;
}

double
snake_territory_try_move (SnakeTerritory *territory,
                          SnakeTrialBoard *trial,
                          int seat,
                          SnakeDirection direction)
{
  int targets[SNAKE_MAX_SEATS] = { 0 };

  /* The others' moves are unknown. Left where they are, they keep every way open. */
  snake_trial_board_rewind (trial);
  for (int other = 0; other < trial->game->rules.seats; other++)
    targets[other] = trial->snakes[other].head;
  targets[seat] = trial->game->board.next[targets[seat]][direction];
  snake_trial_board_step (trial, targets);

  snake_territory_divide (territory, trial, seat, AMBUSH_SIGHT);
  return snake_territory_get_peril (territory, trial, seat);
}
