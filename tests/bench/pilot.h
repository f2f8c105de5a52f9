#pragma once

#include "modes/stars.h"

/* A computer player that stands in for a person on the built-in levels. */
typedef struct {
  int reaction_ms;      /* the least time to notice new food; it may take twice as long */
  int slip_percent;     /* of turns, at Normal, come a step late; twice as many just after a turn */
  int save_percent;     /* of slips that would be fatal are put right in time */
  int overlook_percent; /* of trips are planned as if there were no gaps or portals */
  int haste_percent;    /* of trips begin as the crow flies, until something is in the way */
  int sight;            /* this many free cells pass for enough room */
  gboolean knows_twists; /* it follows food into a dead end that the bite will get it out of */
} Pilot;

extern const Pilot human_pilot;

/* Takes time to react, but makes no mistakes. */
extern const Pilot steady_pilot;

typedef struct {
  guint stars;
  int detours;
  int steps;
  gint64 elapsed_ms;
} Attempt;

/* Plays the built-in level @number to its end. The same arguments give the same game. */
Attempt pilot_play (const Pilot *pilot, int number, int step_ms, guint64 seed);
