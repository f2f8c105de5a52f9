#pragma once

#include <glib-object.h>

#include "session/playback.h"

#define SNAKE_GRACE_MS 80
#define SNAKE_HURRIED_SPEED 4

typedef enum {
  SNAKE_PHASE_READY,
  SNAKE_PHASE_COUNTDOWN, /* before several snakes start, and before any go on after a pause */
  SNAKE_PHASE_RUNNING,
  SNAKE_PHASE_PAUSED,
  SNAKE_PHASE_ENDED,
} SnakePhase;

#define SNAKE_TYPE_PHASE (snake_phase_get_type ())
GType snake_phase_get_type (void);

/* A game in time: it queues turns, steps the engine on the beat and records what happens. It
 * pauses when a lone computer gets nowhere.
 *
 * Properties:
 *   phase          also notified at each count, when a person takes over, and when all are out
 *   playing        whether it is running or counting down
 *   watched        whether nobody steers: it is a replay, or the computer has every seat
 *   replay
 *   speed          a multiple of the speed that the rules give; the only one that can be set
 *
 * Signals:
 *   stepped (const SnakeEvents *events)  once for each step, before any change of phase
 *   seeked ()                            a replay is at another step, with no events to tell
 *   steered ()                           a turn was queued
 *   grace-began ()                       a step waits a moment for a person to avoid a crash
 */
#define SNAKE_TYPE_MATCH (snake_match_get_type ())
G_DECLARE_FINAL_TYPE (SnakeMatch, snake_match, SNAKE, MATCH, GObject)

/* Takes @record and plays on from its end: ready if it has no steps, otherwise paused. Takes
 * @ghost too, a run to show alongside, which may be NULL. */
SnakeMatch *snake_match_new (SnakeRecord *record, SnakeRecord *ghost);

/* The same, for a caller who has the game at the record's end already. Takes that too. */
SnakeMatch *snake_match_new_at_end (SnakeRecord *record, SnakeGame *end, SnakeRecord *ghost);

/* Takes @record, and plays it back from its start. */
SnakeMatch *snake_match_new_replay (SnakeRecord *record);

gboolean snake_match_is_replay (SnakeMatch *self);
gboolean snake_match_is_watched (SnakeMatch *self);
gboolean snake_match_is_playing (SnakeMatch *self);

/* Whether it is played against a ghost. It stays a race even if that ghost's file is lost. */
gboolean snake_match_is_race (SnakeMatch *self);

/* Whether its result can enter a score table. */
gboolean snake_match_is_ranked (SnakeMatch *self);

/* Whether it has begun and not ended, or is a round with more to come. */
gboolean snake_match_is_under_way (SnakeMatch *self);

SnakePhase snake_match_get_phase (SnakeMatch *self);

/* These belong to the match. The ghost may be NULL. */
const SnakeGame *snake_match_get_game (SnakeMatch *self);
const SnakeRecord *snake_match_get_record (SnakeMatch *self);
const SnakePlayback *snake_match_get_ghost (SnakeMatch *self);

/* The record as a file would have it now, and the ghost's or NULL. The caller owns them. */
SnakeRecord *snake_match_copy_record (SnakeMatch *self);
SnakeRecord *snake_match_copy_ghost (SnakeMatch *self);

/* Starts or resumes. A replay that has ended starts over. */
void snake_match_play (SnakeMatch *self);

/* Starts a match that is ready, after a count of three if a person needs the time. */
void snake_match_count_in (SnakeMatch *self);

void snake_match_pause (SnakeMatch *self);

/* A game in which nothing crashes is over when the player says so. */
gboolean snake_match_can_finish (SnakeMatch *self);
void snake_match_finish (SnakeMatch *self);

/* Whether the people are out of a round, and the computers are playing it to its end at
 * SNAKE_HURRIED_SPEED. Skipping leaves them only the time that they need to think. */
gboolean snake_match_is_hurried (SnakeMatch *self);
void snake_match_skip (SnakeMatch *self);

double snake_match_get_speed (SnakeMatch *self);
void snake_match_set_speed (SnakeMatch *self, double speed);

/* Moves a replay to @step. A long way takes several turns of the main loop. */
void snake_match_seek (SnakeMatch *self, int step);

/* The step that the match is at, or is seeking. */
int snake_match_get_position (SnakeMatch *self);

/* What a countdown shows now. */
int snake_match_get_count (SnakeMatch *self);

/* The seat of the @n-th person, from 0; or SNAKE_NO_SEAT. */
int snake_match_find_person (SnakeMatch *self, int n);

/* Gives a lone computer's snake to a person. */
gboolean snake_match_can_take_over (SnakeMatch *self);
void snake_match_take_over (SnakeMatch *self);

/* Also starts a match that is ready, cuts a lone snake's countdown short, and takes over where that
 * is possible. */
void snake_match_steer (SnakeMatch *self, int seat, SnakeDirection direction);

/* Where the seat will go next. */
SnakeDirection snake_match_get_aim (SnakeMatch *self, int seat);

/* Whether the step is waiting for this seat to avoid a crash. */
gboolean snake_match_is_in_grace (SnakeMatch *self, int seat);

/* How much of the latest step to show at @now, from 0 to 1. */
double snake_match_get_progress (SnakeMatch *self, gint64 now);

/* Whether the snakes are on their way, rather than stopped or waiting for a turn. */
gboolean snake_match_is_moving (SnakeMatch *self, gint64 now);

/* For tests: reads the time from @clock, and acts only in snake_match_beat(). */
void snake_match_use_clock (SnakeMatch *self, const gint64 *clock);
gint64 snake_match_get_deadline (SnakeMatch *self);
void snake_match_beat (SnakeMatch *self);
