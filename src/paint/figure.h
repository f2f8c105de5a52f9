#pragma once

#include "paint/frame.h"

/* The geometry of a snake. A place on it is a number: segment N has its middle at N, and reaches
 * half a cell each way. A gliding snake is the stretch between two fractional places. Each cell
 * draws its own part from its own entry and exit, so wrapping and jumping need no code of their
 * own. Lengths are in cells. */
typedef struct {
  const SnakeFrame *frame;
  int seat;
  double head;
  double tail;
  int head_serial;
} SnakeFigure;

typedef struct {
  SnakePoint center;
  SnakeCell content;
} SnakeSegment;

/* A point on the middle line of a body, and the unit vector to its left. */
typedef struct {
  SnakePoint point;
  SnakePoint left;
} SnakeSpine;

SnakeFigure snake_figure_get (const SnakeFrame *frame, int seat);

/* The cell that the seat's tail left in the latest step, or SNAKE_NO_CELL. */
int snake_find_vacated_cell (const SnakeGame *game, int seat);

/* The segment @distance behind the head, worked out from the cells that the snake has passed. So
 * it serves for one that has just left the board. */
SnakeSegment snake_figure_recall_segment (const SnakeFigure *figure, int distance);

/* How much the lumps swell the body at @place, from 0 to 1. */
double snake_figure_get_swelling (const SnakeFigure *figure, double place);

/* Whether a lump reaches into the segment. */
gboolean snake_figure_is_swollen (const SnakeFigure *figure, const SnakeSegment *segment);

/* Whether a head is gliding into this segment or rests on it. Any other is drawn whole, however
 * near the head is, because the head covers what it has not yet passed. */
static inline gboolean
snake_figure_is_head (const SnakeFigure *figure, const SnakeSegment *segment)
{
  return segment->content.serial == figure->head_serial;
}

static inline gboolean
snake_figure_has_tail_face (const SnakeFigure *figure)
{
  return figure->frame->game->twists.swaps_ends;
}

/* Where a segment bends, its middle line is a quarter of a circle. */
SnakeSpine snake_segment_locate (const SnakeSegment *segment, double place);

static inline gboolean
snake_segment_is_bent (const SnakeSegment *segment)
{
  return (segment->content.entry + segment->content.exit) % 2 == 1;
}

static inline SnakePoint
snake_spine_offset (SnakeSpine spine, double leftward)
{
  return (SnakePoint){ spine.point.x + leftward * spine.left.x,
                       spine.point.y + leftward * spine.left.y };
}
