#include "ai/autopilot/lanes.h"

/* The whole wall is one post, since a snake that touches it twice fences cells off as well. */
#define WALL_POST 0

/* Clockwise round a block. The blocks along an odd side are three cells wide. */
static SnakeDirection
way_round_block (const SnakeBoard *board, int x, int y)
{
  static const SnakeDirection clockwise[2][2] = { { SNAKE_RIGHT, SNAKE_DOWN },
                                                  { SNAKE_UP, SNAKE_LEFT } };
  int odd_column = board->columns % 2 == 1 ? board->columns - 1 : G_MAXINT;
  int odd_row = board->rows % 2 == 1 ? board->rows - 1 : G_MAXINT;

  if (x == odd_column)
    return y % 2 == 0 ? SNAKE_DOWN : SNAKE_LEFT;
  if (y == odd_row)
    return x % 2 == 1 ? SNAKE_LEFT : SNAKE_UP;
  if (x + 1 == odd_column && y % 2 == 0)
    return SNAKE_RIGHT;
  if (y + 1 == odd_row && x % 2 == 1)
    return SNAKE_DOWN;
  return clockwise[y % 2][x % 2];
}

/* Into the next block, or SNAKE_NO_CELL. */
static int
exit_from_block (const SnakeBoard *board, int x, int y)
{
  static const SnakeDirection outward[2][2] = { { SNAKE_UP, SNAKE_RIGHT },
                                                { SNAKE_LEFT, SNAKE_DOWN } };
  int width = board->columns / 2 * 2;
  int height = board->rows / 2 * 2;
  int to_x = x + snake_direction_dx (outward[y % 2][x % 2]);
  int to_y = y + snake_direction_dy (outward[y % 2][x % 2]);

  if (MIN (to_x, to_y) < 0 || MAX (x, to_x) >= width || MAX (y, to_y) >= height)
    return SNAKE_NO_CELL;
  return to_y * board->columns + to_x;
}

/* One post stands in the middle of each block, and one where four blocks meet. */
static void
find_posts (SnakeLane *lane, const SnakeBoard *board, int x, int y)
{
  int across = board->columns / 2;
  int down = board->rows / 2;
  int corner_x = (x + 1) / 2;
  int corner_y = (y + 1) / 2;
  gboolean at_wall = corner_x == 0 || corner_y == 0 || corner_x >= across || corner_y >= down;

  lane->posts[0] = 2 * (MIN (y / 2, down - 1) * across + MIN (x / 2, across - 1)) + 1;
  lane->posts[1] = at_wall ? WALL_POST : 2 * (corner_y * across + corner_x);
}

static void
find_neighbours (SnakeLanes *lanes, const SnakeBoard *board)
{
  for (int cell = 0; cell <= lanes->n_cells; cell++)
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int other = cell == lanes->nowhere ? SNAKE_NO_CELL : board->next[cell][direction];
      gboolean cut = other == SNAKE_NO_CELL || MAX (cell, other) == lanes->spare ||
                     MAX (cell, other) == lanes->twin;

      lanes->neighbours[cell][direction] = cut ? lanes->nowhere : other;
    }
}

static void
add_lane (SnakeLanes *lanes, int way, int from, int to, gboolean reversed)
{
  SnakeLane *start = &lanes->cells[reversed ? to : from];
  SnakeLane *end = &lanes->cells[reversed ? from : to];

  start->to[way] = reversed ? from : to;
  end->from[way] = reversed ? to : from;
}

void
snake_lanes_init (SnakeLanes *lanes, const SnakeBoard *board, int rightward_row)
{
  const int nowhere = board->n_cells;
  gboolean has_spare = board->n_cells % 2 == 1;

  *lanes = (SnakeLanes){
    .n_cells = board->n_cells,
    .n_posts = 2 * (board->columns / 2) * (board->rows / 2),
    .nowhere = nowhere,
    .cells = g_new (SnakeLane, board->n_cells + 1),
    .neighbours = g_malloc_n (board->n_cells + 1, sizeof *lanes->neighbours),
    .spare = has_spare ? board->n_cells - 1 : nowhere,
    .twin = has_spare ? board->n_cells - board->columns - 2 : nowhere,
  };
  find_neighbours (lanes, board);

  for (int cell = 0; cell <= board->n_cells; cell++)
    lanes->cells[cell] = (SnakeLane){ .to = { nowhere, nowhere }, .from = { nowhere, nowhere } };

  for (int cell = 0; cell < snake_lanes_cycle_length (lanes); cell++) {
    int x = cell % board->columns;
    int y = cell / board->columns;
    int outside = exit_from_block (board, x, y);

    find_posts (&lanes->cells[cell], board, x, y);
    add_lane (lanes, 0, cell, board->next[cell][way_round_block (board, x, y)], rightward_row % 2);
    if (outside != SNAKE_NO_CELL)
      add_lane (lanes, 1, cell, outside, rightward_row % 2);
  }

  for (int cell = 0; cell <= board->n_cells; cell++) {
    SnakeLane *lane = &lanes->cells[cell];

    lane->partner = lanes->cells[lane->to[0]].from[1];
    lane->reaches[0] = lanes->cells[lane->to[0]].posts[1];
    lane->reaches[1] = lanes->cells[lane->to[1]].posts[0];
  }
}

void
snake_lanes_clear (SnakeLanes *lanes)
{
  g_free (lanes->cells);
  g_free (lanes->neighbours);
}
