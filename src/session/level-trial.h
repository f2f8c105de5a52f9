#pragma once

#include <gio/gio.h>

#include "engine/record.h"

/* How the computer fared on a level. That it failed does not prove that nobody can clear it. */
typedef struct {
  int n_tries; /* at least 1 */
  int n_cleared;
  int most_bites; /* in any try */
  /* Time ran out in the first try, while the snake was alive and still eating. */
  gboolean is_undecided;
  /* To watch as a replay: the quickest try that cleared the level, or else the one with the most
   * bites. If that got nowhere or ran out of time, it ends before its game does. */
  SnakeRecord *best;
} SnakeLevelTrial;

void snake_level_trial_free (SnakeLevelTrial *trial);

/* Lets the computer play @level with several seeds, in a thread, for about a second at most. The
 * level must have no fault (snake_level_find_problems()), and must not change meanwhile. */
void snake_level_try_async (SnakeLevel *level,
                            int step_ms,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer data);

/* The caller owns the trial. Fails if it was cancelled, or the level cannot be played. */
SnakeLevelTrial *snake_level_try_finish (GAsyncResult *result, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeLevelTrial, snake_level_trial_free)
