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

  *(kind == SNAKE_CELL_LOCK || kind == SNAKE_CELL_CRATE ? &box->cell : &box->opener) = cell;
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

static gboolean
is_locked (const SnakeLevel *level, const guint8 *is_reached, int cell)
{
  const SnakeThing *thing = snake_thing_of_tile (level->tiles[cell]);
  const char *key = NULL;

  if (thing == NULL || thing->kind != SNAKE_CELL_LOCK)
    return FALSE;
  key = strchr (level->tiles, thing->partner);
  return key == NULL || !is_reached[key - level->tiles];
}

/* Goes on from all that the @queue holds, and returns its new length. */
static int
spread (
    const SnakeBoard *board, const SnakeLevel *level, guint8 *is_reached, int *queue, int length)
{
  for (int i = 0; i < length; i++) {
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->next[queue[i]][direction];

      if (snake_board_kind (board, next) == SNAKE_CELL_EMPTY && !is_reached[next] &&
          !is_locked (level, is_reached, next)) {
        is_reached[next] = TRUE;
        queue[length++] = next;
      }
    }
  }
  return length;
}

int
snake_things_find_stranded (const SnakeLevel *level)
{
  SnakeRules rules = { .columns = level->columns, .rows = level->rows };
  g_autofree guint8 *is_reached = g_new0 (guint8, (gsize) level->columns * level->rows);
  g_autofree int *queue = g_new (int, (gsize) level->columns * level->rows);
  int length = 1;
  int stranded = SNAKE_NO_CELL;
  SnakeBoard board;

  snake_board_init (&board, &rules, level, TRUE);
  queue[0] = level->start;
  is_reached[level->start] = TRUE;
  for (int n_opened = 0; n_opened <= SNAKE_MAX_SERVINGS; n_opened++)
    length = spread (&board, level, is_reached, queue, length);

  for (int cell = board.n_cells - 1; cell >= 0; cell--)
    if (snake_thing_of_tile (level->tiles[cell]) != NULL &&
        !(is_reached[cell] && board.fertile[cell]))
      stranded = cell;
  snake_board_clear (&board);
  return stranded;
}
