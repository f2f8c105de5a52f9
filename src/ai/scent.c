#include "ai/scent.h"

#include <string.h>

#include "ai/senses.h"

/* These last segments of a snake are gone before they can be in anyone's way. */
#define FLEETING_SEGMENTS 3

void
snake_scent_init (SnakeScent *scent, const SnakeBoard *board)
{
  *scent = (SnakeScent){
    .distances = g_new (guint16, board->n_cells),
    .queue = g_new (int, board->n_cells),
  };
}

void
snake_scent_clear (SnakeScent *scent)
{
  g_free (scent->distances);
  g_free (scent->queue);
}

/* Walls need no place in the hash: a brick appears only when food is eaten. */
static guint64
hash_layout (const SnakeGame *game, SnakeScentWay way)
{
  guint64 hash =
      snake_hash (game->items.n_eaten, way == SNAKE_SCENT_ROUND_SNAKES ? game->steps : -1);

  for (int i = 0; i < game->items.n_foods; i++)
    hash = snake_hash (hash, game->items.foods[i]);
  return hash;
}

static gboolean
lets_through (const SnakeGame *game, int cell, SnakeScentWay way)
{
  const SnakeCell *content = &game->board.cells[cell];

  if (content->kind != SNAKE_CELL_BODY)
    return content->kind != SNAKE_CELL_WALL;
  return way == SNAKE_SCENT_THROUGH_SNAKES || snake_sense_stay (game, content) <= FLEETING_SEGMENTS;
}

/* Every move can be undone, so the way from the food is as long as the way to it. */
static void
spread (SnakeScent *scent, const SnakeGame *game, SnakeScentWay way)
{
  guint16 *distances = scent->distances;
  int n_queued = 0;

  memset (distances, 0xff, game->board.n_cells * sizeof *distances);
  for (int i = 0; i < game->items.n_foods; i++) {
    distances[game->items.foods[i]] = 0;
    scent->queue[n_queued++] = game->items.foods[i];
  }

  for (int i = 0; i < n_queued; i++) {
    int cell = scent->queue[i];

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = game->board.next[cell][direction];

      if (next == SNAKE_NO_CELL || distances[next] != SNAKE_SCENT_NONE)
        continue;
      distances[next] = distances[cell] + 1;
      if (lets_through (game, next, way))
        scent->queue[n_queued++] = next;
    }
  }
}

void
snake_scent_update (SnakeScent *scent, const SnakeGame *game, SnakeScentWay way)
{
  guint64 layout = hash_layout (game, way);

  if (layout != scent->layout)
    spread (scent, game, way);
  scent->layout = layout;
}
