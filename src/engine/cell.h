#pragma once

#include <glib.h>

/* Cells are numbered row by row from the top left. */
#define SNAKE_NO_CELL (-1)

/* The values enter the checksums of records, so a new kind goes last. */
typedef enum {
  SNAKE_CELL_EMPTY,
  SNAKE_CELL_FOOD,
  SNAKE_CELL_POISON,
  SNAKE_CELL_BONUS,
  SNAKE_CELL_BODY,
  SNAKE_CELL_WALL,
  SNAKE_CELL_PORTAL,
  SNAKE_N_CELL_KINDS,
} SnakeCellKind;

typedef struct {
  SnakeCellKind kind : 8;
  guint8 tag; /* a body's seat; the pair that a portal or a food belongs to */
  /* For a body: the directions in which the head entered and left, and whether it did so by
   * jumping between two foods. */
  guint8 entry : 2;
  guint8 exit : 2;
  guint8 jumped_in : 1;
  guint8 jumped_out : 1;
  int serial; /* a segment's number, counted from the first tail; an item's step of arrival */
} SnakeCell;

/* What a kind of cell does to a head that enters it. */
typedef struct {
  gboolean is_solid;   /* the snake crashes, unless this is a tail that moves on in time */
  gboolean is_edible;  /* it is eaten */
  gboolean is_bite;    /* the snake grows, and comes nearer to its quota */
  gboolean is_harmful; /* the snake survives, but a good player keeps away */
} SnakeCellTraits;

/* Indexed by kind. */
extern const SnakeCellTraits snake_cell_traits[];
