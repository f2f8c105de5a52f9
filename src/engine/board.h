#pragma once

#include "engine/cell.h"
#include "engine/level.h"
#include "engine/random.h"

#define SNAKE_CHANGE_LOG_SIZE 2048

typedef struct {
  int columns;
  int rows;
  int n_cells;
  gboolean wraps;
  gboolean is_level;
  gboolean has_portals;
  SnakeCell *cells;

  /* Where a head lands from each cell in each direction, through edges and portals. */
  int (*next)[SNAKE_N_DIRECTIONS];

  /* Things may appear only where a snake can get in and out again. The empty ones of those
   * fertile cells are listed, in no order, so that drawing one is O(1). */
  guint8 *fertile;
  int *free_cells;
  int *free_slot;
  int n_free;

  /* The latest changed cells, as a ring. A reader that falls behind must look at all cells. */
  int changes[SNAKE_CHANGE_LOG_SIZE];
  guint n_changes;
} SnakeBoard;

/* @level may be NULL. A level's edges always wrap; its walls decide where they are open. */
void snake_board_init (SnakeBoard *board,
                       const SnakeRules *rules,
                       const SnakeLevel *level,
                       gboolean wraps);
void snake_board_clear (SnakeBoard *board);

/* For a cell that was changed in place, and is still of the same kind. */
static inline void
snake_board_log_change (SnakeBoard *board, int cell)
{
  board->changes[board->n_changes++ % SNAKE_CHANGE_LOG_SIZE] = cell;
}

/* Inline, since most callers know the kind and every step comes here. */
static inline void
snake_board_set (SnakeBoard *board, int cell, SnakeCell content)
{
  int slot = board->free_slot[cell];

  if (content.kind != SNAKE_CELL_EMPTY && slot >= 0) {
    int last = board->free_cells[--board->n_free];

    board->free_cells[slot] = last;
    board->free_slot[last] = slot;
    board->free_slot[cell] = -1;
  } else if (content.kind == SNAKE_CELL_EMPTY && slot < 0 && board->fertile[cell]) {
    board->free_slot[cell] = board->n_free;
    board->free_cells[board->n_free++] = cell;
  }

  board->cells[cell] = content;
  snake_board_log_change (board, cell);
}

static inline void
snake_board_empty (SnakeBoard *board, int cell)
{
  snake_board_set (board, cell, (SnakeCell){ .kind = SNAKE_CELL_EMPTY });
}

/* The cell at this offset, across edges that wrap but blind to portals; or SNAKE_NO_CELL. */
int snake_board_offset (const SnakeBoard *board, int cell, int dx, int dy);
int snake_board_adjacent (const SnakeBoard *board, int cell, SnakeDirection direction);

/* The steps between two cells, as if the board were empty and its edges closed. */
static inline int
snake_board_distance (const SnakeBoard *board, int from, int to)
{
  return ABS (from % board->columns - to % board->columns) +
         ABS (from / board->columns - to / board->columns);
}

/* A snake cannot turn round in a blind alley, so food there would be a trap. If @cell is the end of
 * one among the cells in @marks, this unmarks all of it. */
void snake_board_unmark_blind_alley (const SnakeBoard *board, guint8 *marks, int cell);

/* Whether the ways from @cell are the same after half a turn of the board. */
gboolean snake_board_links_like_image (const SnakeBoard *board, int cell);

/* A uniformly chosen free cell, or SNAKE_NO_CELL. */
int snake_board_pick_free (const SnakeBoard *board, SnakeRandom *random);

static inline gboolean
snake_board_is_free (const SnakeBoard *board, int cell)
{
  return cell != SNAKE_NO_CELL && board->free_slot[cell] >= 0;
}

/* Beyond a closed edge there is wall. */
static inline SnakeCellKind
snake_board_kind (const SnakeBoard *board, int cell)
{
  return cell == SNAKE_NO_CELL ? SNAKE_CELL_WALL : board->cells[cell].kind;
}

/* Whether @cell is wall or portal, which it then is for good. */
static inline gboolean
snake_board_is_built_on (const SnakeBoard *board, int cell)
{
  return snake_board_kind (board, cell) == SNAKE_CELL_WALL ||
         snake_board_kind (board, cell) == SNAKE_CELL_PORTAL;
}

static inline const SnakeCellTraits *
snake_board_traits (const SnakeBoard *board, int cell)
{
  return &snake_cell_traits[snake_board_kind (board, cell)];
}
