#include "engine/board.h"

#define BLIND_PICKS 16

int
snake_board_offset (const SnakeBoard *board, int cell, int dx, int dy)
{
  int x = cell % board->columns + dx;
  int y = cell / board->columns + dy;

  if (x >= 0 && x < board->columns && y >= 0 && y < board->rows)
    return y * board->columns + x;
  if (!board->wraps)
    return SNAKE_NO_CELL;
  return (y + board->rows) % board->rows * board->columns + (x + board->columns) % board->columns;
}

int
snake_board_adjacent (const SnakeBoard *board, int cell, SnakeDirection direction)
{
  return snake_board_offset (board, cell, snake_direction_dx (direction),
                             snake_direction_dy (direction));
}

static void
build_level (SnakeBoard *board, const SnakeLevel *level)
{
  for (int cell = 0; cell < board->n_cells; cell++) {
    char tile = level->tiles[cell];

    if (tile == SNAKE_LEVEL_WALL) {
      board->cells[cell].kind = SNAKE_CELL_WALL;
    } else if (g_ascii_isdigit (tile)) {
      board->cells[cell] = (SnakeCell){ .kind = SNAKE_CELL_PORTAL, .tag = tile - '0' };
      board->has_portals = TRUE;
    }
  }
}

static void
link_cells (SnakeBoard *board, const SnakeLevel *level)
{
  for (int cell = 0; cell < board->n_cells; cell++) {
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->cells[cell].kind == SNAKE_CELL_EMPTY
                     ? snake_board_adjacent (board, cell, direction)
                     : SNAKE_NO_CELL;

      /* Each hop can be undone in one way only, so a chain that began on floor cannot loop. */
      while (snake_board_kind (board, next) == SNAKE_CELL_PORTAL)
        next = snake_board_adjacent (board, snake_level_find_partner (level, next), direction);
      board->next[cell][direction] = next;
    }
  }
}

static void
mark_reachable (SnakeBoard *board, int start)
{
  g_autofree int *queue = g_new (int, board->n_cells);
  int n_queued = 1;

  queue[0] = start;
  board->fertile[start] = TRUE;
  for (int i = 0; i < n_queued; i++) {
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->next[queue[i]][direction];

      if (snake_board_kind (board, next) == SNAKE_CELL_EMPTY && !board->fertile[next]) {
        board->fertile[next] = TRUE;
        queue[n_queued++] = next;
      }
    }
  }
}

void
snake_board_unmark_blind_alley (const SnakeBoard *board, guint8 *marks, int cell)
{
  while (cell != SNAKE_NO_CELL && marks[cell]) {
    int way_out = SNAKE_NO_CELL;

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->next[cell][direction];

      if (next == SNAKE_NO_CELL || next == cell || !marks[next])
        continue;
      if (way_out != SNAKE_NO_CELL && way_out != next)
        return;
      way_out = next;
    }
    marks[cell] = FALSE;
    cell = way_out;
  }
}

void
snake_board_init (SnakeBoard *board,
                  const SnakeRules *rules,
                  const SnakeLevel *level,
                  gboolean wraps)
{
  int n_cells = rules->columns * rules->rows;

  *board = (SnakeBoard){
    .columns = rules->columns,
    .rows = rules->rows,
    .n_cells = n_cells,
    .wraps = level != NULL || wraps,
    .is_level = level != NULL,
    .cells = g_new0 (SnakeCell, n_cells),
    .next = g_malloc_n (n_cells, sizeof *board->next),
    .fertile = g_new0 (guint8, n_cells),
    .free_cells = g_new (int, n_cells),
    .free_slot = g_new (int, n_cells),
  };

  if (level != NULL)
    build_level (board, level);
  link_cells (board, level);
  mark_reachable (board, level != NULL ? level->start : 0);
  for (int cell = 0; cell < n_cells; cell++)
    snake_board_unmark_blind_alley (board, board->fertile, cell);

  for (int cell = 0; cell < n_cells; cell++) {
    board->free_slot[cell] = board->fertile[cell] ? board->n_free : -1;
    if (board->fertile[cell])
      board->free_cells[board->n_free++] = cell;
  }
}

void
snake_board_clear (SnakeBoard *board)
{
  g_free (board->cells);
  g_free (board->next);
  g_free (board->fertile);
  g_free (board->free_cells);
  g_free (board->free_slot);
}

gboolean
snake_board_links_like_image (const SnakeBoard *board, int cell)
{
  int last = board->n_cells - 1;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int next = board->next[cell][direction];

    if (board->next[last - cell][snake_direction_opposite (direction)] !=
        (next != SNAKE_NO_CELL ? last - next : next))
      return FALSE;
  }
  return TRUE;
}

int
snake_board_pick_free (const SnakeBoard *board, SnakeRandom *random)
{
  if (board->n_free == 0)
    return SNAKE_NO_CELL;

  /* Blind picks do not depend on the way the snake came, so two games with one seed get the same
   * cell unless it is taken. The list bounds the time on a full board. Both are uniform. */
  for (int i = 0; i < BLIND_PICKS; i++) {
    int cell = snake_random_below (random, board->n_cells);

    if (snake_board_is_free (board, cell))
      return cell;
  }
  return board->free_cells[snake_random_below (random, board->n_free)];
}
