#pragma once

#include "engine/board.h"

#define SNAKE_N_WAYS 2

/* The board as one-way streets: rows run right and left by turns, and columns up and down. Each
 * cell then has a post at two opposite corners, one to the left of the traffic and one to the
 * right, and each move swings round one post and reaches a new one. A snake that comes back to a
 * post only along its own flank never fences a cell off. docs/autopilot.md has pictures. */
typedef struct {
  int to[SNAKE_N_WAYS]; /* the first circles the cell's 2×2 block; the second leaves it */
  int from[SNAKE_N_WAYS];
  int reaches[SNAKE_N_WAYS]; /* the new post of each move in @to */
  int posts[2];              /* in the middle of its block, and at the block's corner */
  int partner;               /* the other cell with the same two exits */
} SnakeLane;

typedef struct {
  int n_cells;
  int n_posts;
  int nowhere; /* stands for a missing cell; arrays have an entry for it, which saves tests */
  SnakeLane *cells;
  int (*neighbours)[SNAKE_N_DIRECTIONS]; /* with no regard to the traffic */

  /* No cycle covers a board with two odd sides. There the last corner is left out, and counts as
   * the cell diagonally inside it, which keeps only the two neighbours that they share. On other
   * boards both are @nowhere. */
  int spare;
  int twin;
} SnakeLanes;

/* Traffic in @rightward_row runs to the right. */
void snake_lanes_init (SnakeLanes *lanes, const SnakeBoard *board, int rightward_row);
void snake_lanes_clear (SnakeLanes *lanes);

/* The cell that stands for the board's @cell. */
static inline int
snake_lanes_fold (const SnakeLanes *lanes, int cell)
{
  return cell == lanes->spare ? lanes->twin : cell;
}

static inline int
snake_lanes_cycle_length (const SnakeLanes *lanes)
{
  return lanes->n_cells - (lanes->spare != lanes->nowhere);
}

static inline gboolean
snake_lanes_allow (const SnakeLanes *lanes, int from, int to)
{
  return lanes->cells[from].to[0] == to || lanes->cells[from].to[1] == to;
}
