#pragma once

#include <gio/gio.h>

/* The stored form of the scores, in the settings key "scores". */

typedef struct {
  guint64 id; /* of the game's record */
  int score;
  int length;
  gint64 time_ms;
  gint64 date; /* seconds since 1970 */
} SnakeScore;

typedef struct {
  GVariant *stored;
  GVariant *setup; /* NULL if this version cannot read the entry */
  SnakeScore score;
} SnakeScoreEntry;

/* An array of SnakeScoreEntry, oldest first. It belongs to @settings, until the key changes. */
GArray *snake_score_entries_get (GSettings *settings);

/* Drops the entries that @is_dropped picks, and adds @score under @setup unless it is NULL. All
 * other entries stay as they are, readable or not. Returns FALSE if the write failed. */
gboolean snake_score_entries_update (GSettings *settings,
                                     GEqualFunc is_dropped,
                                     gconstpointer data,
                                     GVariant *setup,
                                     const SnakeScore *score);
