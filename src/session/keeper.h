#pragma once

#include <gio/gio.h>

#include "session/match.h"

typedef enum {
  SNAKE_TROUBLE_SETTINGS = 1 << 0,
  SNAKE_TROUBLE_FILES = 1 << 1,
} SnakeTrouble;

/* Keeps what comes of matches: the saved game, scores and their replays.
 *
 * Signals:
 *   trouble (const char *message)  something cannot be stored; each kind is told once
 */
#define SNAKE_TYPE_KEEPER (snake_keeper_get_type ())
G_DECLARE_FINAL_TYPE (SnakeKeeper, snake_keeper, SNAKE, KEEPER, GObject)

SnakeKeeper *snake_keeper_new (GSettings *settings);

/* Looks after @match until it ends. While it is under way, it is saved as @save_name, a static
 * string; or nowhere, if that is NULL. */
void snake_keeper_watch (SnakeKeeper *self, SnakeMatch *match, const char *save_name);

/* The player gives @match up: if it is under way, it is scored as it stands. */
void snake_keeper_abandon (SnakeKeeper *self, SnakeMatch *match);

/* The program is quitting: @match is saved or, failing that, scored. */
void snake_keeper_put_away (SnakeKeeper *self, SnakeMatch *match);

/* The game saved as @save_name. With none, returns NULL and no error. A damaged one is set aside.
 */
SnakeMatch *snake_keeper_restore (SnakeKeeper *self, const char *save_name, GError **error);

/* The replay of a game in the score tables. It may not exist. */
GFile *snake_keeper_get_replay (SnakeKeeper *self, guint64 id);

/* Empties a score table and removes its replays. */
void snake_keeper_clear_table (SnakeKeeper *self, GVariant *setup);

void snake_keeper_report (SnakeKeeper *self, SnakeTrouble trouble);
