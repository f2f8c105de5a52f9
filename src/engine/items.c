#include "engine/items.h"

#define PLACEMENT_TRIES 32
#define CLEARANCE 3
#define FOODS_PER_BONUS 4
#define FOODS_PER_POISON 3
#define CELLS_PER_POISON 30

static void
place (const SnakeScene *scene, int cell, SnakeCellKind kind, int tag)
{
  snake_board_set (scene->board, cell,
                   (SnakeCell){ .kind = kind, .tag = tag, .serial = scene->step });
}

static void
remove_from (int *cells, int *n_cells, SnakeBoard *board, int cell)
{
  int kept = 0;

  for (int i = 0; i < *n_cells; i++)
    if (cells[i] != cell)
      cells[kept++] = cells[i];
  *n_cells = kept;
  snake_board_empty (board, cell);
}

static gboolean
is_surrounded_by_free (const SnakeBoard *board, int cell)
{
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (!snake_board_is_free (board, snake_board_offset (board, cell, dx, dy)))
        return FALSE;
  return TRUE;
}

/* Close by, or in the line that the head is moving along. */
static gboolean
is_in_the_way (const SnakeScene *scene, int cell)
{
  const SnakeBoard *board = scene->board;
  SnakeDirection heading = board->cells[scene->head].entry;
  int ahead = scene->head;

  for (int i = 0; i < 2 * CLEARANCE && ahead != SNAKE_NO_CELL; i++) {
    ahead = board->next[ahead][heading];
    if (ahead == cell)
      return TRUE;
  }
  for (int dy = 1 - CLEARANCE; dy < CLEARANCE; dy++)
    for (int dx = 1 - CLEARANCE; dx < CLEARANCE; dx++)
      if (snake_board_offset (board, scene->head, dx, dy) == cell)
        return TRUE;
  return FALSE;
}

/* A head that jumps here must not come out facing an obstacle, so open ground comes first. */
static int
pick_portal_cell (const SnakeBoard *board, SnakeRandom *random)
{
  int cell = snake_board_pick_free (board, random);

  for (int i = 0; i < PLACEMENT_TRIES && !is_surrounded_by_free (board, cell); i++)
    cell = snake_board_pick_free (board, random);
  return cell;
}

static int
find_unused_pair (const SnakeItems *items, const SnakeBoard *board)
{
  gulong used = 0;

  for (int i = 0; i < items->n_foods; i++)
    used |= 1UL << board->cells[items->foods[i]].tag;
  return g_bit_nth_lsf (~used, -1);
}

static void
serve_food (SnakeItems *items, const SnakeScene *scene)
{
  SnakeBoard *board = scene->board;
  gboolean paired = (scene->rules->twists & SNAKE_TWIST_PORTALS) != 0;
  int n_pairs = scene->rules->twists & SNAKE_TWIST_FEAST ? SNAKE_FEAST_FOODS
                                                         : MAX (1, scene->rules->seats - 1);

  for (int pair = find_unused_pair (items, board); pair < n_pairs && board->n_free > 0;
       pair = find_unused_pair (items, board)) {
    SnakeRandom random = { snake_hash (items->seed, ++items->n_served) };

    for (int end = 0; end <= paired && board->n_free > 0; end++) {
      int cell = (paired ? pick_portal_cell : snake_board_pick_free) (board, &random);

      items->foods[items->n_foods++] = cell;
      place (scene, cell, SNAKE_CELL_FOOD, pair);
    }
  }
}

/* A brick with free ground all round it cannot close a passage or make a blind alley. */
static void
lay_brick (SnakeItems *items, const SnakeScene *scene)
{
  for (int i = 0; i < PLACEMENT_TRIES && scene->board->n_free > 0; i++) {
    int cell = snake_board_pick_free (scene->board, &items->random);

    if (is_surrounded_by_free (scene->board, cell) && !is_in_the_way (scene, cell)) {
      place (scene, cell, SNAKE_CELL_WALL, 0);
      return;
    }
  }
}

/* Poison tempts only near food, but it keeps apart so that there is always a way round it. */
static void
scatter_poison (SnakeItems *items, const SnakeScene *scene)
{
  SnakeBoard *board = scene->board;
  int wanted = MIN (3 + items->n_eaten / FOODS_PER_POISON,
                    MIN (SNAKE_MAX_POISONS, board->n_cells / CELLS_PER_POISON));

  for (int i = 0; i < wanted * PLACEMENT_TRIES && items->n_poisons < wanted && items->n_foods > 0;
       i++) {
    int reach = 2 + MIN (items->n_poisons, CLEARANCE + 1);
    int food = items->foods[snake_random_below (&items->random, items->n_foods)];
    int dx = snake_random_below (&items->random, 2 * reach + 1) - reach;
    int dy = snake_random_below (&items->random, 2 * reach + 1) - reach;
    int cell = snake_board_offset (board, food, dx, dy);

    if (cell != SNAKE_NO_CELL && is_surrounded_by_free (board, cell) &&
        !is_in_the_way (scene, cell)) {
      items->poisons[items->n_poisons++] = cell;
      place (scene, cell, SNAKE_CELL_POISON, 0);
    }
  }
}

static void
offer_bonus (SnakeItems *items, const SnakeScene *scene)
{
  if (items->bonus != SNAKE_NO_CELL || items->n_eaten % FOODS_PER_BONUS != 0 ||
      scene->board->n_free == 0)
    return;

  items->bonus = snake_board_pick_free (scene->board, &items->random);
  /* Long enough to get there from the far corner. */
  items->bonus_steps = items->bonus_steps_left = scene->board->columns + scene->board->rows;
  place (scene, items->bonus, SNAKE_CELL_BONUS, 0);
}

void
snake_items_init (SnakeItems *items, guint64 seed, const SnakeScene *scene)
{
  *items = (SnakeItems){ .seed = seed, .random = { snake_hash (seed, 0) }, .bonus = SNAKE_NO_CELL };
  serve_food (items, scene);
  if (scene->rules->twists & SNAKE_TWIST_POISON)
    scatter_poison (items, scene);
}

int
snake_items_find_exit (const SnakeItems *items, const SnakeBoard *board, int cell)
{
  for (int i = 0; i < items->n_foods; i++)
    if (items->foods[i] != cell && board->cells[items->foods[i]].tag == board->cells[cell].tag)
      return items->foods[i];
  return cell;
}

void
snake_items_take (SnakeItems *items, SnakeBoard *board, int cell)
{
  if (board->cells[cell].kind == SNAKE_CELL_FOOD) {
    remove_from (items->foods, &items->n_foods, board, snake_items_find_exit (items, board, cell));
    remove_from (items->foods, &items->n_foods, board, cell);
    items->n_eaten++;
  } else if (cell == items->bonus) {
    items->bonus = SNAKE_NO_CELL;
    snake_board_empty (board, cell);
  } else {
    remove_from (items->poisons, &items->n_poisons, board, cell);
  }
}

void
snake_items_restock (SnakeItems *items, const SnakeScene *scene)
{
  int twists = scene->rules->twists;

  /* Food has first call on the last cells, or a board could be won before it is full. */
  while (items->n_poisons > 0)
    snake_items_take (items, scene->board, items->poisons[0]);
  if (scene->board->n_free == 0 && items->bonus != SNAKE_NO_CELL)
    snake_items_take (items, scene->board, items->bonus);

  serve_food (items, scene);
  if (twists & SNAKE_TWIST_BRICKS)
    lay_brick (items, scene);
  if (twists & SNAKE_TWIST_POISON)
    scatter_poison (items, scene);
  if (twists & SNAKE_TWIST_RUSH)
    offer_bonus (items, scene);
}

void
snake_items_age (SnakeItems *items, SnakeBoard *board)
{
  if (items->bonus != SNAKE_NO_CELL && --items->bonus_steps_left == 0)
    snake_items_take (items, board, items->bonus);
}

int
snake_items_bonus_points (const SnakeItems *items)
{
  return 10 * (2 + 9 * (items->bonus_steps_left - 1) / items->bonus_steps);
}
