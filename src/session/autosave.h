#pragma once

#include "session/session.h"
#include "storage/storage.h"

/* Listens to a session, and keeps each game under way saved until it is finished. */
#define SNAKE_TYPE_AUTOSAVE (snake_autosave_get_type ())
G_DECLARE_FINAL_TYPE (SnakeAutosave, snake_autosave, SNAKE, AUTOSAVE, GObject)

SnakeAutosave *snake_autosave_new (SnakeSession *session, SnakeStorage *storage);

/* Gives the session the games that were saved. One that cannot be read is set aside, and the error
 * says where. */
gboolean snake_autosave_restore (SnakeAutosave *self, GError **error);

/* For quitting: saves one of the session's games, waits, and returns whether it is safe. */
gboolean snake_autosave_save_and_wait (SnakeAutosave *self, SnakeMatch *match);
