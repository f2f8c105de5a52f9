#pragma once

#include "storage/library-item.h"
#include "storage/worker.h"

typedef enum {
  SNAKE_SHELF_KEPT,
  SNAKE_SHELF_DELETED,
} SnakeShelf;

/* My Levels: what the player made or opened, as files in the data folder. A level's ID is its
 * file's name without the ending. A change can be read back at once, and is written soon after.
 * Nothing else is remembered, so that two windows can share the folder.
 *
 * Signals:
 *   changed (const char *id)  a level was saved, deleted or restored
 *   failed ()                 a change could not be written; it is tried again with the next
 */
#define SNAKE_TYPE_LIBRARY (snake_library_get_type ())
G_DECLARE_FINAL_TYPE (SnakeLibrary, snake_library, SNAKE, LIBRARY, GObject)

SnakeLibrary *snake_library_new (SnakeWorker *worker);

/* The caller owns the level, which may be a draft. NULL if there is none that can be read. */
SnakeLevel *snake_library_load (SnakeLibrary *self, const char *id);

/* The caller owns the item. NULL if there is none. */
SnakeLibraryItem *snake_library_find (SnakeLibrary *self, const char *id, SnakeShelf shelf);

/* Of SnakeLibraryItem, the latest first. It reads no level. The caller owns the array. */
GPtrArray *snake_library_list (SnakeLibrary *self, SnakeShelf shelf);

/* The caller frees it. */
char *snake_library_new_id (SnakeLibrary *self);

/* Keeps a reference to @level. It is cheap enough to call after every edit. */
void snake_library_save (SnakeLibrary *self, const char *id, SnakeLevel *level);

/* Makes @level the latest, and saves it under a new ID unless it is there already. */
void snake_library_add (SnakeLibrary *self, SnakeLevel *level);

/* If a kept level has the name of @level, which nobody shares yet, gives @level the first free one
 * of "Maze 2", "Maze 3" and so on. This reads every level. */
void snake_library_name_copy (SnakeLibrary *self, SnakeLevel *level);

/* Deletes a level, or restores it, as the latest of @shelf. Its file is never removed. */
void snake_library_move (SnakeLibrary *self, const char *id, SnakeShelf shelf);

/* Hands every change to the worker now. */
void snake_library_flush (SnakeLibrary *self);
