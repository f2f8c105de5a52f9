#pragma once

#include "session/session.h"
#include "storage/storage.h"

/* Listens to a session, and keeps the scores, replays and progress that come of it.
 *
 * Properties, all read-only:
 *   best        of the category on the board, counting a ranked game under way
 *   is-leading  whether that game has the best
 *   best-time   in milliseconds, of a level that has been cleared; or 0
 */
#define SNAKE_TYPE_SCORE_RECORDER (snake_score_recorder_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreRecorder, snake_score_recorder, SNAKE, SCORE_RECORDER, GObject)

SnakeScoreRecorder *snake_score_recorder_new (SnakeSession *session, SnakeStorage *storage);

/* The best of the category on the board, leaving the game there aside. */
int snake_score_recorder_get_score_to_beat (SnakeScoreRecorder *self);

/* The id of the best game of that category that has a replay to race, or 0. */
guint64 snake_score_recorder_find_ghost (SnakeScoreRecorder *self);

/* Scores @match as it stands, if it is ranked. */
void snake_score_recorder_record (SnakeScoreRecorder *self, SnakeMatch *match);

/* Once the saved games are back: scores the bests of games that did not come back. */
void snake_score_recorder_settle (SnakeScoreRecorder *self);
