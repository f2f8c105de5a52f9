#pragma once

#include <gio/gio.h>

#include "engine/level.h"

/* A level of the library, as it was at one time. Its file is read when the level is first wanted,
 * so that a long list costs only as much as is seen of it. */
#define SNAKE_TYPE_LIBRARY_ITEM (snake_library_item_get_type ())
G_DECLARE_FINAL_TYPE (SnakeLibraryItem, snake_library_item, SNAKE, LIBRARY_ITEM, GObject)

/* @time is in microseconds since 1970. */
SnakeLibraryItem *snake_library_item_new (const char *id, SnakeLevel *level, gint64 time);
SnakeLibraryItem *
snake_library_item_new_for_file (const char *id, GFile *file, gsize size, gint64 time);

/* These belong to @self. The level may be a draft, and is NULL if the file cannot be read. */
const char *snake_library_item_get_id (SnakeLibraryItem *self);
SnakeLevel *snake_library_item_get_level (SnakeLibraryItem *self);

gint64 snake_library_item_get_time (SnakeLibraryItem *self);

/* Whether @text is the level's. A file of another size is not read. */
gboolean snake_library_item_has_text (SnakeLibraryItem *self, const char *text);
