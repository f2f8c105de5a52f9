#pragma once

#include <gio/gio.h>

/* Two files in the data folder stand behind GSettings. The safety copy has all that was stored
 * there, and the journal what is still to be stored. Both hold values by key, as an a{sv}.
 *
 * Any thread may call these, and the caller owns what they return. */

/* Counts the writes to GSettings, and so tells which of the three is the newest. */
#define SNAKE_REVISION_KEY "revision"

typedef enum {
  SNAKE_SAFETY_COPY,
  SNAKE_JOURNAL,
} SnakeSafetyFile;

/* A file that is missing or unreadable has no values. */
GVariant *snake_safety_file_load (SnakeSafetyFile which);

/* Replaces the file whole or not at all. */
gboolean snake_safety_file_save (SnakeSafetyFile which, GVariant *values, GError **error);

/* Adds @values, which are in GSettings now, to the safety copy, and drops a journal that has
 * nothing newer. Unless @is_complete says that they are all there is, a copy that has missed a
 * write keeps its old revision. Returns the new copy. */
GVariant *snake_safety_copy_update (GVariant *values, gboolean is_complete, GError **error);

/* Returns 0 if there is none. */
guint64 snake_values_get_revision (GVariant *values);

/* A table from key to value that owns both, and the same as an a{sv}. */
GHashTable *snake_value_table_new (void);
void snake_value_table_add (GHashTable *table, GVariant *values);
GVariant *snake_value_table_pack (GHashTable *table);
