#pragma once

#include "storage/score-category.h"
#include "storage/score-entries.h"

#define SNAKE_TABLE_SIZE 10

/* The score tables: one for each setup. */

/* An array of SnakeScore, best first. Of equal scores, the quicker and then the older leads. */
GArray *snake_scores_get_table (GSettings *settings, GVariant *setup);

/* An array of the setups that have a table, the latest played first. */
GPtrArray *snake_scores_list_setups (GSettings *settings);

/* The best score of any game but @except_id, or 0. */
int snake_scores_get_best (GSettings *settings, GVariant *setup, guint64 except_id);

/* The place of a game, from 1; or 0. */
int snake_scores_get_rank (GSettings *settings, GVariant *setup, guint64 id);

/* Enters a game, in place of any earlier entry with its id. Sets @dropped_id to the game that is
 * left out as a result, which may be this one, or to 0. If that is NULL the entry is provisional,
 * and the table grows to hold it. Returns FALSE if the write failed. */
gboolean snake_scores_enter (GSettings *settings,
                             GVariant *setup,
                             const SnakeScore *score,
                             guint64 *dropped_id);

/* Returns FALSE if the write failed. */
gboolean snake_scores_clear (GSettings *settings, GVariant *setup);
