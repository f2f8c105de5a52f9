#pragma once

#include <gio/gio.h>

#include "engine/record.h"

/* The records in the player's data folder. A worker thread does the writing, in order, so that a
 * slow disk never delays a step.
 *
 * Signals:
 *   failed ()  a record could not be written
 */
#define SNAKE_TYPE_STORE (snake_store_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStore, snake_store, SNAKE, STORE, GObject)

SnakeStore *snake_store_new (void);

GFile *snake_store_get_save_file (const char *name);
GFile *snake_store_get_replay_file (guint64 id);

/* Both take @file, and the first takes @record. */
void snake_store_write (SnakeStore *self, GFile *file, SnakeRecord *record);
void snake_store_remove (SnakeStore *self, GFile *file);

/* Waits for all that is queued. Returns whether the latest write worked. */
gboolean snake_store_flush (SnakeStore *self);
