#pragma once

#include "session/session.h"
#include "storage/storage.h"

/* For --record: listens to a session, and keeps the latest game that was played in @file. */
#define SNAKE_TYPE_LAUNCH_RECORDER (snake_launch_recorder_get_type ())
G_DECLARE_FINAL_TYPE (SnakeLaunchRecorder, snake_launch_recorder, SNAKE, LAUNCH_RECORDER, GObject)

SnakeLaunchRecorder *
snake_launch_recorder_new (SnakeSession *session, SnakeStorage *storage, GFile *file);

/* Writes the file now. If nothing has been played, it gets the game that is waiting. */
gboolean snake_launch_recorder_write (SnakeLaunchRecorder *self, GError **error);
