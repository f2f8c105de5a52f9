#pragma once

#include "engine/record.h"

/* A record, and its game at one of its steps. */
typedef struct {
  SnakeRecord *record;
  SnakeGame *game;
  SnakeRecordCursor cursor;
} SnakeReel;

/* Takes @record, which must be sound, and starts at step 0. */
void snake_reel_init (SnakeReel *reel, SnakeRecord *record);
void snake_reel_clear (SnakeReel *reel);

gboolean snake_reel_has_next (const SnakeReel *reel);

/* Returns the step's events. */
guint snake_reel_next (SnakeReel *reel);

/* Goes toward @step, playing at most @effort steps. Returns whether it got there or to the end. */
gboolean snake_reel_seek (SnakeReel *reel, int step, int effort);
