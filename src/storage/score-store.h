#pragma once

#include "storage/score-table.h"

/* What came of a game, or has so far. */
typedef struct {
  const char *category;
  SnakeScore score;
  int eaten;
} SnakeResult;

/* The score tables, one for each category of storage/score-category.h.
 *
 * The best of a game that is still being played is kept beside the tables. It shows in its table,
 * but costs no other game its place, because poison can still bring it down.
 *
 * Signals:
 *   changed ()            some table may be different
 *   dropped (guint64 id)  a game has left the tables for good
 */
#define SNAKE_TYPE_SCORE_STORE (snake_score_store_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreStore, snake_score_store, SNAKE, SCORE_STORE, GObject)

SnakeScoreStore *snake_score_store_new (SnakeStore *store);

/* At most SNAKE_TABLE_SIZE of SnakeScore, best first. The caller owns the array. */
GArray *snake_score_store_get_table (SnakeScoreStore *self, const char *category);

/* The categories that have scores, the latest played first. The caller owns the list. */
GStrv snake_score_store_list_categories (SnakeScoreStore *self);

/* The best score of any game but @except_id, or 0. */
int snake_score_store_get_best (SnakeScoreStore *self, const char *category, guint64 except_id);

/* The best game of @mode in any table, be it finished or not. Returns the name of its table, which
 * the caller frees; or NULL. It reads one table, however many there are. */
char *snake_score_store_find_best (SnakeScoreStore *self, const SnakeMode *mode, SnakeScore *best);

/* The place of a game, from 1; or 0. */
int snake_score_store_get_rank (SnakeScoreStore *self, const char *category, guint64 id);

/* The id of the game that was added last. */
guint64 snake_score_store_get_latest (SnakeScoreStore *self);

/* Enters a game in its table, the recent games and the totals. Returns whether the table shows
 * @result. */
gboolean snake_score_store_add (SnakeScoreStore *self, const SnakeResult *result);

/* Keeps the best of a game that is still being played. */
void snake_score_store_set_unfinished (SnakeScoreStore *self, const SnakeResult *result);

/* Adds the unfinished games as they stood, but for those in @resumed, a table, that have got at
 * least as far. */
void snake_score_store_add_unfinished (SnakeScoreStore *self, GArray *resumed);

void snake_score_store_clear (SnakeScoreStore *self, const char *category);
