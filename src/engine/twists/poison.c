#include "engine/changes.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

#define FEWEST_POISONS 3
#define FOODS_PER_POISON 3
#define CELLS_PER_POISON 30
#define NEAREST_REACH 2
#define FARTHEST_REACH 6
#define POINTS_LOST 20
#define SEGMENTS_LOST 2

/* Poison tempts only near food, but it keeps apart so that there is always a way round it. */
static void
scatter (SnakeGame *game)
{
  SnakeItems *items = &game->items;
  int wanted = MIN (FEWEST_POISONS + items->n_eaten / FOODS_PER_POISON,
                    MIN (SNAKE_MAX_POISONS, game->board.n_cells / CELLS_PER_POISON));
  int lures[SNAKE_MAX_LURES];
  int n_lures = snake_items_list_lures (items, lures);
  int tries = n_lures > 0 ? wanted * SNAKE_PLACEMENT_TRIES : 0;

  for (; tries > 0 && items->n_poisons < wanted; tries--) {
    int reach = MIN (NEAREST_REACH + items->n_poisons, FARTHEST_REACH);
    int food = lures[snake_random_below (&items->random, n_lures)];
    int dx = snake_random_below (&items->random, 2 * reach + 1) - reach;
    int dy = snake_random_below (&items->random, 2 * reach + 1) - reach;
    int cell = snake_board_offset (&game->board, food, dx, dy);

    if (cell != SNAKE_NO_CELL && snake_placement_suits_hazard (game, cell)) {
      items->poisons[items->n_poisons++] = cell;
      snake_game_place (game, cell, SNAKE_CELL_POISON, 0);
    }
  }
}

static void
clear_away (SnakeGame *game)
{
  for (int i = 0; i < game->items.n_poisons; i++)
    snake_game_remove (game, game->items.poisons[i]);
  game->items.n_poisons = 0;
}

static int
eat (SnakeGame *game, int seat, int cell)
{
  snake_cells_forget (game->items.poisons, &game->items.n_poisons, cell);
  snake_game_shed (game, seat, SEGMENTS_LOST);
  return -MIN (POINTS_LOST, game->players[seat].score);
}

static gboolean
is_fatal (const SnakeGame *game, int seat, int cell)
{
  return game->rules.deadly_poison && game->players[seat].body.length <= SNAKE_MIN_LENGTH &&
         snake_game_is_harmful (game, cell);
}

const SnakeTwistRule snake_poison_rule = {
  .start = scatter,
  .is_fatal = is_fatal,
  .item = SNAKE_CELL_POISON,
  .eat_item = eat,
  .before_serving = clear_away,
  .after_serving = scatter,
};
