#pragma once

#include <glib.h>

/* Cells are numbered row by row from the top left. */
#define SNAKE_NO_CELL (-1)

/* The bites that a new stone lasts. It is cracked for the last of them. */
#define SNAKE_STONE_LIFE 3

/* The values enter the checksums of records, so a new kind goes last. */
typedef enum {
  SNAKE_CELL_EMPTY,
  SNAKE_CELL_FOOD,
  SNAKE_CELL_POISON,
  SNAKE_CELL_BONUS,
  SNAKE_CELL_BODY,
  SNAKE_CELL_WALL,
  SNAKE_CELL_PORTAL,
  SNAKE_CELL_STONE,
  SNAKE_CELL_LOCK,
  SNAKE_CELL_KEY,
  SNAKE_CELL_CRATE,
  SNAKE_CELL_MARK,  /* where a crate opens */
  SNAKE_CELL_CRACK, /* ground that is about to become wall */
  SNAKE_N_CELL_KINDS,
} SnakeCellKind;

typedef struct {
  SnakeCellKind kind : 8;
  guint8 tag; /* a body's seat; a portal's pair; an item's serving; a stone's bites to go */
  /* For a body: the directions in which the head entered and left, and whether it did so by
   * jumping between two foods. */
  guint8 entry : 2;
  guint8 exit : 2;
  guint8 jumped_in : 1;
  guint8 jumped_out : 1;
  guint8 turns_to_stone : 1; /* a body, once the tail has left */
  guint8 has_flown : 1;      /* a food, whose course is then in @exit */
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
