#pragma once

#include "play/keeper.h"
#include "play/launch.h"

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
#define SNAKE_TYPE_DIRECTOR (snake_director_get_type ())
G_DECLARE_FINAL_TYPE (SnakeDirector, snake_director, SNAKE, DIRECTOR, GObject)

SnakeDirector *snake_director_new (GSettings *settings, const SnakeLaunch *launch);

/* Brings back the games that were under way, unless the launch overrides the settings. */
gboolean snake_director_resume (SnakeDirector *self, GError **error);

/* Stores all that must outlast the process. Fails if the launch's record could not be written. */
gboolean snake_director_shut_down (SnakeDirector *self, GError **error);

GSettings *snake_director_get_settings (SnakeDirector *self);
SnakeKeeper *snake_director_get_keeper (SnakeDirector *self);
SnakeMatch *snake_director_get_match (SnakeDirector *self);
SnakeLayer snake_director_get_layer (SnakeDirector *self);

/* The best score of this match's setup, leaving the match itself aside. */
int snake_director_get_score_to_beat (SnakeDirector *self);

/* Whether another race or level, or leaving this one, would end a game. */
gboolean snake_director_has_guest_under_way (SnakeDirector *self);

/* Scores the game under way as it stands, and sets up another of its kind. From something that was
 * being watched, it only goes back if it uncovers a game under way. */
void snake_director_new_game (SnakeDirector *self);

/* Sets the game up again from the settings and the date, unless it is under way. Changes to the
 * settings do this by themselves. Returns whether it did. */
gboolean snake_director_redeal (SnakeDirector *self);

/* Stores the mode, and lets it outrank the launch's. */
void snake_director_set_mode (SnakeDirector *self, const SnakeMode *mode);

/* Does the obvious next thing: starts, resumes or plays again. */
void snake_director_proceed (SnakeDirector *self);

/* After a crash, goes back a few seconds, to play on as practice. */
gboolean snake_director_can_rewind (SnakeDirector *self);
void snake_director_rewind (SnakeDirector *self);

/* These lay a match on top. Those given a record take it. */
void snake_director_watch (SnakeDirector *self, SnakeRecord *record);
void snake_director_watch_computer (SnakeDirector *self);
void snake_director_race (SnakeDirector *self, SnakeRecord *ghost);
void snake_director_play_level (SnakeDirector *self, SnakeLevel *level);

/* Goes back to the match below. */
void snake_director_leave (SnakeDirector *self);
