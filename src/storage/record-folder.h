#pragma once

#include "engine/record.h"
#include "storage/worker.h"

/* The saved games and replays in the player's data folder.
 *
 * Signals:
 *   written (GFile *file)  a record has been written
 *   failed ()              one could not be
 */
#define SNAKE_TYPE_RECORD_FOLDER (snake_record_folder_get_type ())
G_DECLARE_FINAL_TYPE (SnakeRecordFolder, snake_record_folder, SNAKE, RECORD_FOLDER, GObject)

SnakeRecordFolder *snake_record_folder_new (SnakeWorker *worker);

/* Where the replay of a game in the score tables is, if it exists. The caller owns the file. */
GFile *snake_record_folder_get_replay (guint64 id);

/* These two return at once, and happen in order. The first takes @record. */
void snake_record_folder_write (SnakeRecordFolder *self, GFile *file, SnakeRecord *record);
void snake_record_folder_remove (SnakeRecordFolder *self, GFile *file);

/* For quitting: takes @record, waits until it is written, and returns whether that worked. */
gboolean
snake_record_folder_write_and_wait (SnakeRecordFolder *self, GFile *file, SnakeRecord *record);
