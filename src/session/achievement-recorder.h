#pragma once

#include "session/session.h"
#include "storage/storage.h"

/* Listens to a session and to the store, and keeps progress toward the achievements as it is made.
 *
 * Signals:
 *   earned (const SnakeAchievement *achievement)
 *       at that very step. It comes again for a game of an earlier launch that is played on, since
 *       nobody is told before a game's end.
 */
#define SNAKE_TYPE_ACHIEVEMENT_RECORDER (snake_achievement_recorder_get_type ())
G_DECLARE_FINAL_TYPE (
    SnakeAchievementRecorder, snake_achievement_recorder, SNAKE, ACHIEVEMENT_RECORDER, GObject)

SnakeAchievementRecorder *snake_achievement_recorder_new (SnakeSession *session,
                                                          SnakeStorage *storage);
