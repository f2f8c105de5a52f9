#include "engine/food.h"

#include "engine/changes.h"

#define DOUBLE_POINTS_EVERY 50

/* A food's tag is the number of its serving. */
static int
find_missing_serving (const SnakeGame *game)
{
  gulong served = 0;

  for (int i = 0; i < game->items.n_foods; i++)
    served |= 1UL << game->board.cells[game->items.foods[i]].tag;
  return g_bit_nth_lsf (~served, -1);
}

void
snake_food_serve (SnakeGame *game)
{
  const SnakeTwistSet *twists = &game->twists;
  SnakeItems *items = &game->items;

  for (int serving = find_missing_serving (game);
       serving < twists->servings && game->board.n_free > 0;
       serving = find_missing_serving (game)) {
    /* With a stream of its own, a serving does not depend on how the game has gone so far. */
    SnakeRandom random = { snake_hash (items->seed, ++items->n_served) };

    for (int left = twists->pairs_food ? 2 : 1; left > 0 && game->board.n_free > 0; left--) {
      int cell = twists->pick_food_cell (&game->board, &random);

      items->foods[items->n_foods++] = cell;
      snake_game_place (game, cell, SNAKE_CELL_FOOD, serving);
    }
  }
}

int
snake_food_find_exit (const SnakeGame *game, int cell)
{
  const SnakeItems *items = &game->items;
  const SnakeCell *cells = game->board.cells;

  for (int i = 0; i < items->n_foods; i++)
    if (items->foods[i] != cell && cells[items->foods[i]].tag == cells[cell].tag)
      return items->foods[i];
  return cell;
}

int
snake_food_take (SnakeGame *game, int cell)
{
  const int ends[] = { snake_food_find_exit (game, cell), cell };

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++) {
    snake_cells_forget (game->items.foods, &game->items.n_foods, ends[i]);
    snake_board_empty (&game->board, ends[i]);
  }
  game->items.n_eaten++;
  return ends[0];
}

int
snake_food_get_points (int score)
{
  return score > 0 && score % DOUBLE_POINTS_EVERY == 0 ? 2 * SNAKE_FOOD_POINTS : SNAKE_FOOD_POINTS;
}
