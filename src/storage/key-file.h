#pragma once

#include <gio/gio.h>

/* What GSettings does not tell about its key file backend, which is the one in a Flatpak. With any
 * other backend there is always room, and nothing is ever damaged. */

/* Whether the file can be written anew, @growth bytes longer. On a full disk the backend would put
 * an empty file in its place. */
gboolean snake_key_file_has_room (GSettings *settings, gsize growth);

/* Returns the whole file, for the caller to free, if a line or a value of the main schema cannot be
 * read. GSettings treats those as never set. */
GBytes *snake_key_file_find_damage (GSettings *settings);

/* Whether the file lacks the write of this revision. The backend keeps a failed write in memory,
 * and answers from there. Any thread may call this. */
gboolean snake_key_file_has_missed (GSettings *settings, guint64 revision);

/* The text of a key of the main schema, for the caller to free; or NULL. */
char *snake_key_file_get_text (GSettings *settings, const char *key);
