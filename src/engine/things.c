#include "engine/things.h"

#include "engine/changes.h"
#include "engine/food.h"

/* Should it have wings, it sets off toward the middle in every game. */
static void
lay_food (SnakeGame *game, int cell)
{
  static const SnakeDirection courses[2][2] = { { SNAKE_LEFT, SNAKE_UP },
                                                { SNAKE_DOWN, SNAKE_RIGHT } };
  SnakeBoard *board = &game->board;
  gboolean is_above = cell / board->columns < board->rows / 2;
  gboolean is_left = cell % board->columns < board->columns / 2;

  snake_food_add_spare (game, cell);
  board->cells[cell].exit = courses[is_above][is_left];
  board->cells[cell].has_flown = game->twists.food_flies != FALSE;
}

static void
lay_box_part (SnakeGame *game, int cell, SnakeCellKind kind, int serving)
{
  SnakeBox *box = &game->items.boxes[serving];

  if (kind == SNAKE_CELL_LOCK || kind == SNAKE_CELL_CRATE)
    box->cell = cell;
  else
    box->opener = cell;
  snake_game_place (game, cell, kind, serving);
}

gboolean
snake_things_lay_out (SnakeGame *game, const SnakeLevel *level)
{
  int counts[SNAKE_N_CELL_KINDS] = { 0 };

  for (int cell = 0; cell < game->board.n_cells; cell++) {
    const SnakeThing *thing = snake_thing_of_tile (level->tiles[cell]);

    if (thing == NULL)
      continue;
    if (!snake_board_is_free (&game->board, cell))
      return FALSE;

    /* Any mark opens any crate, so those are paired as they come. */
    if (thing->kind == SNAKE_CELL_FOOD)
      lay_food (game, cell);
    else
      lay_box_part (game, cell, thing->kind, thing->shape + counts[thing->kind]);
    counts[thing->kind] += thing->most > 1;
    game->items.are_placed = TRUE;
  }
  return TRUE;
}

int
snake_things_find_match (const SnakeLevel *level, int cell)
{
  const SnakeThing *thing = snake_thing_of_tile (level->tiles[cell]);
  const char *match = NULL;

  if (thing != NULL && (thing->kind == SNAKE_CELL_KEY || thing->kind == SNAKE_CELL_LOCK))
    match = strchr (level->tiles, thing->partner);
  return match != NULL ? (int) (match - level->tiles) : SNAKE_NO_CELL;
}

typedef enum {
  UNSEEN,
  LOCKED,
  REACHED
} Access;

static Access
get_access (const SnakeLevel *level, const guint8 *access, int cell)
{
  gboolean is_lock = snake_cell_of_tile (level->tiles[cell]).kind == SNAKE_CELL_LOCK;
  int key = snake_things_find_match (level, cell);

  return is_lock && key != SNAKE_NO_CELL && access[key] != REACHED ? LOCKED : REACHED;
}

void
snake_things_list_stranded (const SnakeLevel *level, const SnakeBoard *board, GArray *cells)
{
  g_autofree guint8 *access = g_new0 (guint8, board->n_cells);
  g_autofree int *queue = g_new (int, board->n_cells);
  int length = 1;

  queue[0] = level->start;
  access[level->start] = REACHED;
  for (int i = 0; i < length; i++) {
    int lock = snake_things_find_match (level, queue[i]);

    if (lock != SNAKE_NO_CELL && access[lock] == LOCKED) {
      access[lock] = REACHED;
      queue[length++] = lock;
    }
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->next[queue[i]][direction];

      if (snake_board_kind (board, next) != SNAKE_CELL_EMPTY || access[next] != UNSEEN)
        continue;
      access[next] = get_access (level, access, next);
      if (access[next] == REACHED)
        queue[length++] = next;
    }
  }

  for (int cell = 0; cell < board->n_cells; cell++)
    if (snake_thing_of_tile (level->tiles[cell]) != NULL &&
        !(access[cell] == REACHED && board->fertile[cell]))
      g_array_append_val (cells, cell);
}
