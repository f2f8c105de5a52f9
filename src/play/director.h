#pragma once

#include <gio/gio.h>

#include "play/launch.h"
#include "play/match.h"

typedef enum {
  SNAKE_TROUBLE_SETTINGS = 1 << 0,
} SnakeTrouble;

/* Decides which match is on the board, and sees that its result is kept.
 *
 * Signals:
 *   changed ()                     there is another match, or its phase has changed
 *   stepped (guint events)         passed on from the match
 *   trouble (const char *message)  something could not be stored; each kind is told once
 */
#define SNAKE_TYPE_DIRECTOR (snake_director_get_type ())
G_DECLARE_FINAL_TYPE (SnakeDirector, snake_director, SNAKE, DIRECTOR, GObject)

SnakeDirector *snake_director_new (GSettings *settings, const SnakeLaunch *launch);

GSettings *snake_director_get_settings (SnakeDirector *self);
SnakeMatch *snake_director_get_match (SnakeDirector *self);

/* The best score of this match's setup, leaving the match itself aside. */
int snake_director_get_score_to_beat (SnakeDirector *self);

/* Scores the game under way as it stands, and sets up a new one. */
void snake_director_new_game (SnakeDirector *self);

/* Does the obvious next thing: starts, resumes or plays again. */
void snake_director_proceed (SnakeDirector *self);

/* Emits ::trouble, unless this kind has been told already. */
void snake_director_report (SnakeDirector *self, SnakeTrouble trouble);

/* Stores all that must outlast the process. */
void snake_director_shut_down (SnakeDirector *self);
