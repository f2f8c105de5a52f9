#pragma once

#include "engine/level.h"
#include "engine/random.h"

/* Cells are numbered row by row from the top left. */
#define SNAKE_NO_CELL (-1)
#define SNAKE_CHANGE_LOG_SIZE 2048

typedef enum {
  SNAKE_CELL_EMPTY,
  SNAKE_CELL_FOOD,
  SNAKE_CELL_POISON,
  SNAKE_CELL_BONUS,
  SNAKE_CELL_BODY,
  SNAKE_CELL_WALL,
  SNAKE_CELL_PORTAL,
} SnakeCellKind;

typedef struct {
  guint8 kind;
  guint8 tag; /* a body's seat; the pair that a portal or a food belongs to */
  /* For a body: the directions in which the head entered and left, and whether it did so by
   * jumping between two foods. */
  guint8 entry : 2;
  guint8 exit : 2;
  guint8 jumped_in : 1;
  guint8 jumped_out : 1;
  int serial; /* a segment's number, counted from the first tail; an item's step of arrival */
} SnakeCell;

typedef struct {
  int columns;
  int rows;
  int n_cells;
  gboolean wraps;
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
void snake_board_init (SnakeBoard *board, const SnakeRules *rules, const SnakeLevel *level);
void snake_board_clear (SnakeBoard *board);

void snake_board_set (SnakeBoard *board, int cell, SnakeCell content);
void snake_board_empty (SnakeBoard *board, int cell);

/* The cell at this offset, across edges that wrap but blind to portals; or SNAKE_NO_CELL. */
int snake_board_offset (const SnakeBoard *board, int cell, int dx, int dy);
int snake_board_adjacent (const SnakeBoard *board, int cell, SnakeDirection direction);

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
