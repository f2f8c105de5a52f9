#pragma once

#include "session/keeper.h"
#include "session/launch.h"

/* Matches lie on top of each other, and the topmost is on the board. Those below wait, paused, so
 * that nothing the player opens costs the game that they were playing. */
typedef enum {
  SNAKE_LAYER_OWN,   /* the game that the settings describe; always there */
  SNAKE_LAYER_GUEST, /* a race, or a level from a file */
  SNAKE_LAYER_SHOW,  /* something to watch; never saved or ranked */
  SNAKE_N_LAYERS,
} SnakeLayer;

/* Decides which match is on the board.
 *
 * Signals:
 *   changed ()              there is another match, or its phase has changed
 *   stepped (guint events)  passed on from the match
 */
#define SNAKE_TYPE_SESSION (snake_session_get_type ())
G_DECLARE_FINAL_TYPE (SnakeSession, snake_session, SNAKE, SESSION, GObject)

SnakeSession *snake_session_new (GSettings *settings, const SnakeLaunch *launch);

/* Brings back the games that were under way, unless the launch overrides the settings. */
gboolean snake_session_resume (SnakeSession *self, GError **error);

/* Stores all that must outlast the process. Fails if the launch's record could not be written. */
gboolean snake_session_shut_down (SnakeSession *self, GError **error);

GSettings *snake_session_get_settings (SnakeSession *self);
SnakeKeeper *snake_session_get_keeper (SnakeSession *self);
SnakeMatch *snake_session_get_match (SnakeSession *self);
SnakeLayer snake_session_get_layer (SnakeSession *self);

/* The best score of this match's setup, leaving the match itself aside. */
int snake_session_get_score_to_beat (SnakeSession *self);

/* Whether another race or level, or leaving this one, would end a game. */
gboolean snake_session_has_guest_under_way (SnakeSession *self);

/* Scores the game under way as it stands, and sets up another of its kind. From something that was
 * being watched, it only goes back if it uncovers a game under way. */
void snake_session_new_game (SnakeSession *self);

/* Sets the game up again from the settings and the date, unless it is under way. Changes to the
 * settings do this by themselves. Returns whether it did. */
gboolean snake_session_redeal (SnakeSession *self);

/* Stores the mode, and lets it outrank the launch's. */
void snake_session_set_mode (SnakeSession *self, const SnakeMode *mode);

/* Does the obvious next thing: starts, resumes or plays again. */
void snake_session_proceed (SnakeSession *self);

/* After a crash, goes back a few seconds, to play on as practice. */
gboolean snake_session_can_rewind (SnakeSession *self);
void snake_session_rewind (SnakeSession *self);

/* These lay a match on top. Those given a record take it. */
void snake_session_watch (SnakeSession *self, SnakeRecord *record);
void snake_session_watch_computer (SnakeSession *self);
void snake_session_race (SnakeSession *self, SnakeRecord *ghost);
void snake_session_play_level (SnakeSession *self, SnakeLevel *level);

/* Goes back to the match below. */
void snake_session_leave (SnakeSession *self);
