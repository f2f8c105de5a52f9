#include "ai/search/food-distances.h"

#include <string.h>

/* These last segments of a snake are gone before they can be in anyone's way. */
#define FLEETING_SEGMENTS 3

void
snake_food_distances_init (SnakeFoodDistances *to_food, const SnakeBoard *board)
{
  *to_food = (SnakeFoodDistances){
    .steps = g_new (guint16, board->n_cells),
    .queue = g_new (int, board->n_cells),
  };
}

void
snake_food_distances_clear (SnakeFoodDistances *to_food)
{
  g_free (to_food->steps);
  g_free (to_food->queue);
}

/* Walls need no place in the hash: a brick appears only when food is eaten, and the distances
 * are only a guide past stones and closing walls. */
static guint64
hash_layout (const SnakeGame *game, SnakeFoodPath way)
{
  guint64 hash =
      snake_hash (game->items.n_eaten, way == SNAKE_FOOD_PATH_ROUND_SNAKES ? game->steps : -1);
  int lures[SNAKE_MAX_LURES];
  int n_lures = snake_items_list_lures (&game->items, lures);

  for (int i = 0; i < n_lures; i++)
    hash = snake_hash (hash, lures[i]);
  return hash;
}

static gboolean
lets_through (const SnakeGame *game, int cell, SnakeFoodPath way)
{
  const SnakeCell *content = &game->board.cells[cell];

  if (content->kind != SNAKE_CELL_BODY)
    return !snake_cell_traits[content->kind].is_solid;
  return way == SNAKE_FOOD_PATH_THROUGH_SNAKES ||
         snake_game_steps_occupied (game, content) <= FLEETING_SEGMENTS;
}

/* Every move can be undone, so the way from the food is as long as the way to it. */
static void
spread (SnakeFoodDistances *to_food, const SnakeGame *game, SnakeFoodPath way)
{
  guint16 *distances = to_food->steps;
  int n_queued = snake_items_list_lures (&game->items, to_food->queue);

  memset (distances, 0xff, game->board.n_cells * sizeof *distances);
  for (int i = 0; i < n_queued; i++)
    distances[to_food->queue[i]] = 0;

  for (int i = 0; i < n_queued; i++) {
    int cell = to_food->queue[i];

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = game->board.next[cell][direction];

      if (next == SNAKE_NO_CELL || distances[next] != SNAKE_FOOD_UNREACHABLE)
        continue;
      distances[next] = distances[cell] + 1;
      if (lets_through (game, next, way))
        to_food->queue[n_queued++] = next;
    }
  }
}

void
snake_food_distances_update (SnakeFoodDistances *to_food, const SnakeGame *game, SnakeFoodPath way)
{
  guint64 layout = hash_layout (game, way);

  if (layout != to_food->layout)
    spread (to_food, game, way);
  to_food->layout = layout;
}
