#pragma once

#include "session/achievement-recorder.h"
#include "session/availability.h"
#include "session/score-recorder.h"
#include "session/scoreboard.h"
#include "session/star-recorder.h"

/* All of a running game but its window. It owns the storage, the session and those who listen to
 * the session.
 *
 * Properties, which never change: session, settings, availability, scoreboard, score-recorder
 */
#define SNAKE_TYPE_MODEL (snake_model_get_type ())
G_DECLARE_FINAL_TYPE (SnakeModel, snake_model, SNAKE, MODEL, GObject)

SnakeModel *
snake_model_new (GSettings *settings, const SnakeLaunch *launch, gboolean has_session_bus);

/* Brings back the games that were under way, unless the launch overrides the settings. */
gboolean snake_model_resume (SnakeModel *self, GError **error);

/* Stores all that must outlast the process. Fails if the launch's record could not be written. */
gboolean snake_model_close (SnakeModel *self, GError **error);

/* These belong to @self. */
SnakeSession *snake_model_get_session (SnakeModel *self);
SnakeStorage *snake_model_get_storage (SnakeModel *self);
SnakeSettings *snake_model_get_settings (SnakeModel *self);
SnakeAvailability *snake_model_get_availability (SnakeModel *self);
SnakeScoreboard *snake_model_get_scoreboard (SnakeModel *self);
SnakeScoreRecorder *snake_model_get_score_recorder (SnakeModel *self);
SnakeAchievementRecorder *snake_model_get_achievement_recorder (SnakeModel *self);
SnakeStarRecorder *snake_model_get_star_recorder (SnakeModel *self);

/* The session's match. */
SnakeMatch *snake_model_get_match (SnakeModel *self);
