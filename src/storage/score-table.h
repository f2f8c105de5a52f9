#pragma once

#include "modes/modes.h"
#include "storage/store.h"

#define SNAKE_TABLE_SIZE 10

typedef struct {
  guint64 id; /* of the game's record */
  int score;
  int length;
  gint64 time_ms;
  gint64 date; /* seconds since 1970 */
} SnakeScore;

/* A table is an array of SnakeScore, best first. Of equal scores, the quicker and then the older
 * leads. The caller owns the tables and names that these return. */

gboolean snake_score_is_sound (const SnakeScore *score);

/* For sorting: below 0 if the SnakeScore @first leads. */
int snake_score_compare (gconstpointer first, gconstpointer second);

/* The stored form, a floating (tiixx). */
GVariant *snake_score_pack (const SnakeScore *score);
SnakeScore snake_score_unpack (GVariant *value);

GArray *snake_score_table_load (SnakeStore *store, const char *category);
void snake_score_table_save (SnakeStore *store, const char *category, GArray *table);

/* The best score of any game but @except_id, or 0. */
int snake_score_table_get_best (GArray *table, guint64 except_id);

/* Everyone who clears a level has the same score, so then the time is what counts. Returns 0 if the
 * best game did not reach the quota of @rules. */
gint64 snake_score_table_get_best_time (GArray *table, const SnakeRules *rules);

/* The place of a game, from 0; or -1. */
int snake_score_table_find (GArray *table, guint64 id);

/* A game has one entry, its best: it may be played on from an older save, or after an Undo. Returns
 * whether @score is that entry now. */
gboolean snake_score_table_insert (GArray *table, const SnakeScore *score);

/* The categories that have a table, the latest played first. */
GStrv snake_score_tables_list (SnakeStore *store);

/* Those of them that are of @mode, and that this version knows. */
GStrv snake_score_tables_list_mode (SnakeStore *store, const SnakeMode *mode);

/* The mode of the table @category, or NULL if this version does not know all of its name. */
const SnakeMode *snake_score_table_get_mode (const char *category);

/* Puts @first, which ends with NULL, at the head of that list, and takes @removed out of it. Either
 * may be NULL. */
void snake_score_tables_relist (SnakeStore *store, const char *const *first, const char *removed);
