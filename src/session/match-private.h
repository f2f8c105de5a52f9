#pragma once

#include "ai/progress.h"
#include "session/match.h"
#include "session/seats.h"
#include "session/step-timer.h"

/* Shared by match.c, which is the object; match-play.c, which steps and steers it; and
 * match-seek.c, which moves a replay to any step. */

struct _SnakeMatch {
  GObject parent_instance;

  SnakePhase phase;
  SnakePlayback playback;
  SnakePlayback ghost;
  SnakeStepTimer timer;
  double speed;

  SnakeSeats seats;       /* empty in a replay */
  SnakeProgress progress; /* of a lone computer */
  gboolean in_grace;
  int count;

  gboolean is_replay;
  int seek_target;
  guint seek_id;
};

/* Notifies even if @phase is the present one. A listener may put another match in this one's place,
 * so a caller that goes on afterwards holds a reference. */
void snake_match_set_phase (SnakeMatch *self, SnakePhase phase);

/* Whether there is no step left to take. */
gboolean snake_match_is_over (SnakeMatch *self);
