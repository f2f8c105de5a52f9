#pragma once

#include "session/launch.h"
#include "session/match.h"
#include "storage/settings.h"

/* Matches lie on top of each other, and the topmost is on the board. Those below wait, paused, so
 * that nothing the player opens costs the game that they were playing. */
typedef enum {
  SNAKE_LAYER_OWN,   /* the game that the settings describe; always there */
  SNAKE_LAYER_GUEST, /* a race, a level from a file, or a past day of Daily */
  SNAKE_LAYER_SHOW,  /* something to watch or to try; never saved or ranked */
  SNAKE_N_LAYERS,
} SnakeLayer;

/* Decides which match is on the board. It stores nothing: see session/model.h for who listens.
 *
 * Each mode keeps its own game under way, which waits while another mode is on the board.
 *
 * Properties, all read-only:
 *   match  the one on the board
 *   phase  its phase; also notified whenever the match notifies it, and when the rules change
 *   can-undo
 *
 * Signals:
 *   stepped (const SnakeEvents *events)  passed on from the match on the board
 *   finished (SnakeMatch *match)
 *       a game has ended or was given up, and comes before the properties change. A game that
 *       Undo brings back finishes a second time.
 */
#define SNAKE_TYPE_SESSION (snake_session_get_type ())
G_DECLARE_FINAL_TYPE (SnakeSession, snake_session, SNAKE, SESSION, GObject)

/* Copies @launch, and does not use its files. */
SnakeSession *snake_session_new (SnakeSettings *settings, const SnakeLaunch *launch);

/* The settings belong to the session. */
SnakeSettings *snake_session_get_settings (SnakeSession *self);

/* The matches belong to the session. A layer above the first may have none. */
SnakeMatch *snake_session_get_match (SnakeSession *self);
SnakeMatch *snake_session_get_layer_match (SnakeSession *self, SnakeLayer layer);
SnakeLayer snake_session_get_layer (SnakeSession *self);

/* The game under way in @mode, on the board or waiting; or NULL. */
SnakeMatch *snake_session_find_game (SnakeSession *self, const SnakeMode *mode);

/* All of those, and a guest under way. The caller owns the array, but not the matches. */
GPtrArray *snake_session_list_games (SnakeSession *self);

/* Takes @match, a saved game, and puts it on its layer or lets it wait for its mode. */
void snake_session_restore (SnakeSession *self, SnakeLayer layer, SnakeMatch *match);

/* Whether another race or level, or leaving this one, would end a game. */
gboolean snake_session_has_guest_under_way (SnakeSession *self);

/* Does what session/next.h says. */
void snake_session_proceed (SnakeSession *self);
void snake_session_steer (SnakeSession *self, int seat, SnakeDirection direction);
void snake_session_pause (SnakeSession *self);

/* Gives the game under way up, and sets up another of its kind. From something that was being
 * watched, it only goes back if it uncovers a game under way. */
void snake_session_new_game (SnakeSession *self);

/* Brings the game that was given up back, paused, until the next one is well under way. If that
 * one has had a bite, a second Undo returns to it. */
gboolean snake_session_can_undo (SnakeSession *self);
void snake_session_undo (SnakeSession *self);

/* These store the choice, and let it outrank the launch's. A mode or a level comes at once; a
 * difficulty does unless a game is under way. */
void snake_session_choose_mode (SnakeSession *self, const SnakeMode *mode);
void snake_session_choose_surprise (SnakeSession *self); /* a twist at random */
void snake_session_choose_level (SnakeSession *self, int number);
void snake_session_choose_difficulty (SnakeSession *self, const SnakePreset *difficulty);

/* If New Game would bring other rules than the game on the board has: a record of no steps with
 * those, for the caller to free. Otherwise NULL. */
SnakeRecord *snake_session_preview_changes (SnakeSession *self);

/* Puts today's Daily in the place of an earlier day's that has not begun. Returns whether it did.
 */
gboolean snake_session_follow_date (SnakeSession *self);

/* After a crash, goes back a few seconds, to play on as practice. */
gboolean snake_session_can_rewind (SnakeSession *self);
void snake_session_rewind (SnakeSession *self);

/* These lay a match on top. Those given a record take it. */
void snake_session_watch (SnakeSession *self, SnakeRecord *record);
void snake_session_watch_computer (SnakeSession *self);
void snake_session_race (SnakeSession *self, SnakeRecord *ghost);
void snake_session_play_guest (SnakeSession *self, SnakeRecord *record);
void snake_session_play_level (SnakeSession *self, SnakeLevel *level);

/* The same for a level from the editor. It starts at once, as practice. */
void snake_session_try_level (SnakeSession *self, SnakeLevel *level);
gboolean snake_session_is_trial (SnakeSession *self);

/* Goes back to the match below. */
void snake_session_leave (SnakeSession *self);
