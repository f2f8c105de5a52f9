#include "engine/changes.h"
#include "engine/twists/rules.h"

/* Steps take half as long after this much food, and never less than 2/5 as long. */
#define HALF_TIME_FOODS 40
#define FOODS_PER_BONUS 4

static int
hasten (const SnakeGame *game, int step_ms)
{
  return MAX (step_ms * HALF_TIME_FOODS / (HALF_TIME_FOODS + game->items.n_eaten),
              MAX (step_ms * 2 / 5, SNAKE_MIN_STEP_MS));
}

static void
offer_bonus (SnakeGame *game)
{
  SnakeItems *items = &game->items;

  if (items->bonus != SNAKE_NO_CELL || items->n_eaten % FOODS_PER_BONUS != 0 ||
      game->board.n_free == 0)
    return;

  items->bonus = snake_board_pick_free (&game->board, &items->random);
  /* Long enough to get there from the far corner. */
  items->bonus_steps = items->bonus_steps_left = game->board.columns + game->board.rows;
  snake_game_place (game, items->bonus, SNAKE_CELL_BONUS, 0);
}

static void
withdraw_bonus (SnakeGame *game)
{
  snake_game_remove (game, game->items.bonus);
  game->items.bonus = SNAKE_NO_CELL;
}

static void
count_down (SnakeGame *game)
{
  if (game->items.bonus != SNAKE_NO_CELL && --game->items.bonus_steps_left == 0)
    withdraw_bonus (game);
}

/* Food has first call on the last cell, or a board could be won before it is full. */
static void
make_room (SnakeGame *game)
{
  if (game->items.bonus != SNAKE_NO_CELL && game->board.n_free == 0)
    withdraw_bonus (game);
}

/* From 100 points down to 20. */
static int
eat (SnakeGame *game, int seat, int cell)
{
  SnakeItems *items = &game->items;

  items->bonus = SNAKE_NO_CELL;
  return 10 * (2 + 9 * (items->bonus_steps_left - 1) / items->bonus_steps);
}

const SnakeTwistRule snake_rush_rule = {
  .adjust_step_ms = hasten,
  .item = SNAKE_CELL_BONUS,
  .eat_item = eat,
  .after_move = count_down,
  .before_serving = make_room,
  .after_serving = offer_bonus,
};
