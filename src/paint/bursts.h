#pragma once

#include "paint/frame.h"

#define SNAKE_DELIVERY_SECONDS 0.08

/* A burst is a short drawing over the board. It keeps no state: its particles follow from its seed
 * and its age, so any moment of it can be drawn in any order. */
typedef enum {
  SNAKE_BURST_CRUMBS,    /* of the @content that was eaten */
  SNAKE_BURST_ARRIVAL,   /* @content pops in */
  SNAKE_BURST_DEPARTURE, /* @content shrinks away */
  SNAKE_BURST_FUMES,
  SNAKE_BURST_SPARKLES,
  SNAKE_BURST_RIPPLE, /* in the colour of @content */
  SNAKE_BURST_BRICK,
  SNAKE_BURST_PUFF,      /* in the colour of @content */
  SNAKE_BURST_DUST,      /* the same, but wider */
  SNAKE_BURST_SPOTLIGHT, /* on a new head, with an arrow in its @direction */
  SNAKE_BURST_PETRIFY,
  SNAKE_BURST_RUBBLE,   /* @content falls to pieces */
  SNAKE_BURST_UNLOCK,   /* @content is the lock */
  SNAKE_BURST_DELIVERY, /* a crate slides in @direction to where its @content now is */
  SNAKE_BURST_PLANKS,
  SNAKE_BURST_IMPACT,
  SNAKE_BURST_CONFETTI,
  SNAKE_BURST_FIREWORK,
  SNAKE_BURST_SHOWER, /* confetti over the whole board */
  SNAKE_N_BURST_KINDS,
} SnakeBurstKind;

typedef struct {
  SnakeBurstKind kind;
  int cell;
  SnakeCell content;
  SnakeDirection direction; /* of the head that caused it */
  guint64 seed;
  double age; /* from 0 to 1 */
} SnakeBurst;

/* What a burst takes for a length of 1. */
typedef enum {
  SNAKE_UNIT_CELL,
  SNAKE_UNIT_VISIBLE_CELL, /* the same, but never too small to see */
  SNAKE_UNIT_BOARD_PART,   /* a twelfth of the board's shorter side */
} SnakeBurstUnit;

typedef struct {
  /* Draws around the origin, in its unit. */
  void (*paint) (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);
  double seconds;
  double reach;     /* 0 for the whole board, whose corner is then the origin */
  double still_age; /* the moment to show where nothing may move; 0 for none */
  SnakeBurstUnit unit;
  gboolean is_over_heads;
  gboolean stands_in; /* for the @content of its cell, which is hidden meanwhile */
} SnakeBurstType;

/* Indexed by kind. */
extern const SnakeBurstType snake_burst_types[];

/* The device pixels that @burst may touch, from the board's top left corner. */
cairo_rectangle_int_t snake_burst_get_bounds (const SnakeFrame *frame, const SnakeBurst *burst);

/* The board's top left corner is the origin. */
void snake_paint_burst (cairo_t *cr, const SnakeFrame *frame, const SnakeBurst *burst);

/* A number from 0 to 1 that is fixed for one @trait of one @particle. */
static inline double
snake_burst_get_chance (const SnakeBurst *burst, int particle, int trait)
{
  return (double) (snake_hash (burst->seed, particle * 8 + trait) % 1024) / 1024;
}
