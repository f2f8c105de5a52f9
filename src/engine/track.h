#pragma once

#include "engine/direction.h"

/* The direction that one seat took at every step, run-length encoded. */
typedef GByteArray SnakeTrack;

/* Starts zeroed. */
typedef struct {
  guint run;
  int taken;
} SnakeTrackCursor;

void snake_track_append (SnakeTrack *track, SnakeDirection direction, int steps);
void snake_track_truncate (SnakeTrack *track, int steps);

/* The track must have a step left. */
SnakeDirection snake_track_read (const SnakeTrack *track, SnakeTrackCursor *cursor);

/* As text, "R12UL3" is twelve steps right, one up and three left. The caller frees it. */
char *snake_track_to_text (const SnakeTrack *track);

/* Returns FALSE unless @text is well formed and exactly @steps long. */
gboolean snake_track_parse (SnakeTrack *track, const char *text, int steps);
