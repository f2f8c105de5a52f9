#pragma once

#include "modes/stars.h"
#include "session/session.h"
#include "storage/storage.h"

/* Listens to a session, and keeps the stars that its levels earn.
 *
 * Properties:
 *   detours  of the game on the board; also notified when another game comes
 */
#define SNAKE_TYPE_STAR_RECORDER (snake_star_recorder_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStarRecorder, snake_star_recorder, SNAKE, STAR_RECORDER, GObject)

SnakeStarRecorder *snake_star_recorder_new (SnakeSession *session, SnakeStorage *storage);

/* The judge of the game on the board, which belongs to @self; or NULL if it can earn no star. */
const SnakeJudge *snake_star_recorder_get_judge (SnakeStarRecorder *self);
