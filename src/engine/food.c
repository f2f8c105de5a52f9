#include "engine/food.h"

#include "engine/changes.h"

#define DOUBLE_POINTS_EVERY 50
#define PICKING_TRIES 32

/* A food's tag is the number of its serving, or this. */
#define SPARE 15

static int
find_missing_serving (const SnakeGame *game)
{
  gulong served = 0;

  for (int i = 0; i < game->items.n_foods; i++)
    served |= 1UL << game->board.cells[game->items.foods[i]].tag;
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++)
    served |= (gulong) (game->items.boxes[serving].cell != SNAKE_NO_CELL) << serving;
  return g_bit_nth_lsf (~served, -1);
}

static gboolean
suits_food (const SnakeGame *game, int cell)
{
  for (const SnakeTwistRule *const *rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->suits_food != NULL && !(*rule)->suits_food (game, cell))
      return FALSE;
  return TRUE;
}

int
snake_food_pick_cell (const SnakeGame *game, SnakeRandom *random)
{
  int cell = snake_board_pick_free (&game->board, random);

  for (int i = 0; i < PICKING_TRIES && !suits_food (game, cell); i++)
    cell = snake_board_pick_free (&game->board, random);
  return cell;
}

static void
add (SnakeGame *game, int cell, int tag)
{
  game->items.foods[game->items.n_foods++] = cell;
  snake_game_place (game, cell, SNAKE_CELL_FOOD, tag);
}

static gboolean
box_food (SnakeGame *game, int serving, SnakeRandom *random)
{
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->box_food != NULL)
      return (*rule)->box_food (game, serving, random);
  return FALSE;
}

void
snake_food_serve (SnakeGame *game)
{
  game->items.wants_serving = FALSE;
  if (game->items.are_placed && snake_items_have_food (&game->items))
    return;

  game->items.are_placed = FALSE;
  for (int serving = find_missing_serving (game);
       serving < game->twists.servings && game->board.n_free > 0;
       serving = find_missing_serving (game)) {
    /* With a stream of its own, a serving does not depend on how the game has gone so far. */
    SnakeRandom random = { snake_hash (game->items.seed, ++game->items.n_served) };

    if (box_food (game, serving, &random))
      continue;
    for (int left = game->twists.pairs_food ? 2 : 1; left > 0 && game->board.n_free > 0; left--)
      add (game, snake_food_pick_cell (game, &random), serving);
  }
}

void
snake_food_add_spare (SnakeGame *game, int cell)
{
  if (game->items.n_foods < SNAKE_MAX_FOODS - SNAKE_MAX_SERVINGS)
    add (game, cell, SPARE);
}

void
snake_food_unbox (SnakeGame *game, int serving, int cell, int seat)
{
  SnakeEvent *event = snake_events_add (&game->events, SNAKE_EVENT_UNBOXED, seat, cell,
                                        game->items.boxes[serving].opener);

  event->content = game->board.cells[cell];
  game->items.boxes[serving] = SNAKE_NO_BOX;
  add (game, cell, serving);
}

static void
withdraw_box (SnakeGame *game, SnakeBox *box)
{
  SnakeCellKind opener = game->board.cells[box->opener].kind;

  snake_game_remove (game, box->cell);
  /* A mark may be under something else. */
  if (opener == SNAKE_CELL_KEY || opener == SNAKE_CELL_MARK)
    snake_game_remove (game, box->opener);
  *box = SNAKE_NO_BOX;
}

void
snake_food_withdraw (SnakeGame *game, int cell)
{
  SnakeItems *items = &game->items;

  items->wants_serving = TRUE;
  for (SnakeBox *box = items->boxes; box < items->boxes + SNAKE_MAX_SERVINGS; box++) {
    if (box->cell == cell || box->opener == cell) {
      withdraw_box (game, box);
      return;
    }
  }
  snake_cells_forget (items->foods, &items->n_foods, cell);
  snake_cells_forget (items->poisons, &items->n_poisons, cell);
  snake_game_remove (game, cell);
}

int
snake_food_find_exit (const SnakeGame *game, int cell)
{
  const SnakeItems *items = &game->items;
  const SnakeCell *cells = game->board.cells;

  for (int i = 0; i < items->n_foods && game->twists.pairs_food; i++)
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
