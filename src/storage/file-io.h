#pragma once

#include <gio/gio.h>

#include "formats/document.h"

/* Reading and writing players' files. All of it blocks, and any thread may call it. The caller
 * owns what is returned. */

/* A file in the game's data folder. */
GFile *snake_get_data_file (const char *name);

/* A new name there, for keeping a file that cannot be read. */
GFile *snake_get_damaged_file (const char *ending);

/* A failure shows when the file is written. */
void snake_make_parent_folder (GFile *file);

/* Fails too for a level that has no room to play in. */
SnakeLevel *snake_load_level (GFile *file, GError **error);

/* Plays the record through to check it. Unless @end is NULL, sets it to the game at its end. */
SnakeRecord *
snake_load_record (GFile *file, SnakeGame **end, GCancellable *cancellable, GError **error);

/* Reads a level or a replay, whichever @file holds, with the checks of the two functions above. A
 * level without a name takes the file's. @document must start zeroed; @end may be NULL. */
gboolean snake_load_document (GFile *file,
                              SnakeDocument *document,
                              SnakeGame **end,
                              GCancellable *cancellable,
                              GError **error);

/* These replace @file whole or not at all. */
gboolean snake_save_bytes (GFile *file, GBytes *bytes, GError **error);
gboolean snake_save_record (GFile *file, const SnakeRecord *record, GError **error);
