#pragma once

#include "storage/worker.h"

/* All that the game keeps in GSettings goes through here, by the keys of storage/backend.h.
 *
 * A change can be read back at once. It is then written to the journal, to GSettings when nobody
 * holds the store, and to the safety copy; see docs/architecture.md. What GSettings loses is put
 * back from that copy.
 *
 * Signals:
 *   changed::KEY (const char *key)  a key of the main schema may have another value
 *   saved ()                        every change so far is in GSettings
 *   failed ()                       changes could not be written to GSettings
 *   restored ()                     values came back from the safety copy
 */
#define SNAKE_TYPE_STORE (snake_store_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStore, snake_store, SNAKE, STORE, GObject)

SnakeStore *snake_store_new (GSettings *settings, SnakeWorker *worker);

/* Brings back what was lost or left unwritten. A store that is only read need not be opened. */
void snake_store_open (SnakeStore *self);

/* From now on, changes get no further than the journal. */
void snake_store_stop_writing (SnakeStore *self);

/* Runs the main loop until all writing that can go ahead is done. */
void snake_store_wait (SnakeStore *self);

/* Writes everything, held or not, and waits for that. */
void snake_store_close (SnakeStore *self);

/* The caller owns these values. */
GVariant *snake_store_get (SnakeStore *self, const char *key);
GVariant *snake_store_get_default (SnakeStore *self, const char *key);

/* Consumes a floating @value. Changes made before the main loop runs again are written together. */
void snake_store_set (SnakeStore *self, const char *key, GVariant *value);

/* Sends the changes so far to the journal now, ahead of whatever the worker is given next. */
void snake_store_checkpoint (SnakeStore *self);

/* The key file backend writes on the main thread, which would hold up a step or a frame. Between
 * these two calls, which nest, changes wait in the journal. */
void snake_store_hold (SnakeStore *self);
void snake_store_release (SnakeStore *self);
