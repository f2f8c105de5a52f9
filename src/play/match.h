#pragma once

#include <glib-object.h>

#include "engine/record.h"

#define SNAKE_GRACE_MS 80

typedef enum {
  SNAKE_PHASE_READY,
  SNAKE_PHASE_RUNNING,
  SNAKE_PHASE_PAUSED,
  SNAKE_PHASE_ENDED,
} SnakePhase;

/* A game in time: it queues turns, steps the engine on the beat and records what happens.
 *
 * Signals:
 *   phase-changed ()
 *   stepped (guint events)  the game has moved on; comes before any change of phase
 *   steered ()              a turn was queued
 */
#define SNAKE_TYPE_MATCH (snake_match_get_type ())
G_DECLARE_FINAL_TYPE (SnakeMatch, snake_match, SNAKE, MATCH, GObject)

/* Takes @record and plays on from its end: ready if it has no steps, otherwise paused. */
SnakeMatch *snake_match_new (SnakeRecord *record);

SnakePhase snake_match_get_phase (SnakeMatch *self);
const SnakeGame *snake_match_get_game (SnakeMatch *self);
const SnakeRecord *snake_match_get_record (SnakeMatch *self);

/* Starts or resumes. */
void snake_match_play (SnakeMatch *self);
void snake_match_pause (SnakeMatch *self);

/* Also starts a match that is ready. */
void snake_match_steer (SnakeMatch *self, int seat, SnakeDirection direction);

/* Where the seat will go next. */
SnakeDirection snake_match_get_aim (SnakeMatch *self, int seat);

/* How much of the latest step to show at @now, from 0 to 1. */
double snake_match_get_progress (SnakeMatch *self, gint64 now);

/* For tests: reads the time from @clock, and acts only in snake_match_beat(). */
void snake_match_use_clock (SnakeMatch *self, const gint64 *clock);
gint64 snake_match_get_deadline (SnakeMatch *self);
void snake_match_beat (SnakeMatch *self);
