#pragma once

#include "engine/game.h"
#include "engine/track.h"

#define SNAKE_RECORD_MAX_STEPS 500000000
#define SNAKE_ROUNDS_TO_WIN 3
#define SNAKE_LAST_DAY 3652059 /* 31 December 9999 */

/* Who steers a seat. The values are stored in records. */
typedef enum {
  SNAKE_DRIVER_PERSON,
  SNAKE_DRIVER_GENTLE,
  SNAKE_DRIVER_CLEVER,
  SNAKE_DRIVER_RUTHLESS,
  SNAKE_DRIVER_AUTOPILOT,
} SnakeDriver;

/* What made a game easier than its rules say. The values are stored in records and scores. */
typedef enum {
  SNAKE_AID_STEP_BY_STEP = 1 << 0,
  SNAKE_AID_KNOWN_FOOD = 1 << 1,
  SNAKE_AID_REWIND = 1 << 2,
  SNAKE_AID_COMPUTER = 1 << 3,
} SnakeAids;

#define SNAKE_ALL_AIDS 15

/* What a record says about its game. None of it bears on how the game plays out. */
typedef struct {
  char mode[16];
  guint64 id;       /* when the game was set up, in microseconds since 1970 */
  guint64 ghost;    /* the id of the game that this one races, or 0 */
  int level_number; /* of a built-in level, or 0 */
  int day;          /* of a daily game, as a Julian day; or 0 */
  int aids;         /* SnakeAids */
  int drivers[SNAKE_MAX_SEATS];
  int rounds_won[SNAKE_MAX_SEATS]; /* before this round */
} SnakeRecordInfo;

/* All that is needed to play a game again: a save, a replay and a ghost are each one of these. */
typedef struct {
  SnakeRules rules;
  SnakeLevel *level; /* may be NULL */
  guint64 seed;
  SnakeRecordInfo info;
  int steps;
  SnakeTrack *tracks[SNAKE_MAX_SEATS];

  /* Of the end state, and stale in a record that is still growing. Files have only the checksum. */
  guint64 checksum;
  int score; /* see snake_game_get_score() */
  gint64 elapsed_ms;
} SnakeRecord;

/* A place in a record. Starts zeroed. */
typedef struct {
  SnakeTrackCursor seats[SNAKE_MAX_SEATS];
} SnakeRecordCursor;

/* A record of no steps. It keeps a reference to @level. The caller owns every record and game that
 * this file returns. */
SnakeRecord *snake_record_new (const SnakeRules *rules, SnakeLevel *level, guint64 seed);
void snake_record_free (SnakeRecord *record);

/* A copy of the first @steps steps. */
SnakeRecord *snake_record_copy (const SnakeRecord *record, int steps);

/* Takes note of @game, which is at the end of @record. */
void snake_record_set_end (SnakeRecord *record, const SnakeGame *game);

/* Whether the result can enter a score table: people played it, with no rival, and never went
 * back. */
gboolean snake_record_is_ranked (const SnakeRecord *record);

/* The game at step 0. */
SnakeGame *snake_record_start (const SnakeRecord *record, GError **error);

/* Steps @game, which must be at the end of @record, and records the step. Returns its events. */
const SnakeEvents *
snake_record_step (SnakeRecord *record, SnakeGame *game, const SnakeDirection *directions);

gboolean snake_record_has_next (const SnakeRecord *record, const SnakeGame *game);

/* Steps @game as the record says. Returns the step's events. */
const SnakeEvents *
snake_record_play_next (const SnakeRecord *record, SnakeRecordCursor *cursor, SnakeGame *game);

/* Sees the game at the start and after each step. Returns FALSE to give up. */
typedef gboolean (*SnakeRecordObserver) (const SnakeGame *game, gpointer data);

/* The game at the end of @record. Fails unless it matches the checksum. @observer may be NULL. */
SnakeGame *snake_record_verify (const SnakeRecord *record,
                                SnakeRecordObserver observer,
                                gpointer data,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeRecord, snake_record_free)
