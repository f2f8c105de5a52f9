#pragma once

#include "session/session.h"
#include "storage/storage.h"

/* Listens to a session, and keeps Daily's medals and streak. Both are stored at the bite that earns
 * them, so nothing that happens to the game afterwards can take them away. */
#define SNAKE_TYPE_DAILY_RECORDER (snake_daily_recorder_get_type ())
G_DECLARE_FINAL_TYPE (SnakeDailyRecorder, snake_daily_recorder, SNAKE, DAILY_RECORDER, GObject)

/* Also gives the medals that the scores of an earlier version prove. */
SnakeDailyRecorder *snake_daily_recorder_new (SnakeSession *session, SnakeStorage *storage);

/* Once the saved games are back: adds their days to the streak. */
void snake_daily_recorder_settle (SnakeDailyRecorder *self);
