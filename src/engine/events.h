#pragma once

#include "engine/cell.h"

#define SNAKE_NO_SEAT (-1)
#define SNAKE_ANY_SEAT (-2)
#define SNAKE_MAX_EVENTS 192

typedef enum {
  SNAKE_EVENT_TURNED,       /* the head, at @cell, faces a new way */
  SNAKE_EVENT_MOVED,        /* the head went @from one cell to @cell */
  SNAKE_EVENT_JUMPED,       /* on that move it went in at @from, a portal or a food of a pair */
  SNAKE_EVENT_TAIL_MOVED,   /* the tail, which was @content, left @cell */
  SNAKE_EVENT_ATE,          /* the head, now at @cell, ate @content and scored @points */
  SNAKE_EVENT_WAITED,       /* the head, at @from, stopped before @cell until it turns */
  SNAKE_EVENT_CRASHED,      /* the head, at @from, ran into @cell; SNAKE_NO_CELL is the edge */
  SNAKE_EVENT_WON,          /* the head is at @cell */
  SNAKE_EVENT_APPEARED,     /* @content is new at @cell */
  SNAKE_EVENT_VANISHED,     /* @content left @cell uneaten */
  SNAKE_EVENT_SHIFTED,      /* @content flew or was pushed @from one cell to @cell */
  SNAKE_EVENT_UNBOXED,      /* a lock or a crate, @content, became the food at @cell */
  SNAKE_EVENT_SWAPPED,      /* the head is now at @cell, and the tail @from where the head was */
  SNAKE_EVENT_PETRIFIED,    /* the body, with its head at @cell, will leave a statue */
  SNAKE_EVENT_RING_CRACKED, /* of closing walls; @cell is the ring's top left corner */
  SNAKE_EVENT_RING_CLOSED,
} SnakeEventKind;

/* What happened, to whom and where. */
typedef struct {
  SnakeEventKind kind;
  int seat; /* SNAKE_NO_SEAT for what appears and vanishes */
  int cell;
  int from;
  SnakeCell content;
  int points;
} SnakeEvent;

/* All that one step did, in order. Of a great many stones or walls, not each is told. */
typedef struct {
  int length;
  SnakeEvent list[SNAKE_MAX_EVENTS];
} SnakeEvents;

/* Returns the new event, whose @content and @points are still to be filled in. */
static inline SnakeEvent *
snake_events_add (SnakeEvents *events, SnakeEventKind kind, int seat, int cell, int from)
{
  SnakeEvent *event = &events->list[events->length++];

  g_assert (events->length <= SNAKE_MAX_EVENTS);
  *event = (SnakeEvent){ kind, seat, cell, from };
  return event;
}

/* The last event of this kind for @seat, which may be SNAKE_ANY_SEAT; or NULL. It belongs to
 * @events. */
const SnakeEvent *snake_events_find (const SnakeEvents *events, SnakeEventKind kind, int seat);

/* The same, for a meal that made the snake grow. */
const SnakeEvent *snake_events_find_bite (const SnakeEvents *events, int seat);
