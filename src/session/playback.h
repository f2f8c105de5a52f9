#pragma once

#include "engine/record.h"

/* A record, and its game at one of its steps. */
typedef struct {
  SnakeRecord *record;
  SnakeGame *game;
  SnakeRecordCursor cursor;
} SnakePlayback;

/* Takes @record, which must be sound, and starts at step 0. */
void snake_playback_init (SnakePlayback *playback, SnakeRecord *record);
void snake_playback_clear (SnakePlayback *playback);

gboolean snake_playback_has_next (const SnakePlayback *playback);

/* Returns the step's events. */
const SnakeEvents *snake_playback_next (SnakePlayback *playback);

/* Goes toward @step, playing at most @effort steps. Returns whether it got there or to the end. */
gboolean snake_playback_seek (SnakePlayback *playback, int step, int effort);
