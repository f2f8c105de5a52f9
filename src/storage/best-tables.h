#pragma once

#include "storage/score-table.h"

/* Which table has the best game of each mode, so that nobody has to read thousands to find out.
 * SnakeScoreStore keeps this up to date. */

/* Whether a game is better than another of its mode. One with known food beats none without. */
gboolean snake_score_beats (const char *category,
                            const SnakeScore *score,
                            const char *other_category,
                            const SnakeScore *other);

/* Returns the table's name, which the caller frees, and its @best game; or NULL. */
char *snake_best_tables_get (SnakeStore *store, const SnakeMode *mode, SnakeScore *best);

/* Whether no mode has one. */
gboolean snake_best_tables_is_empty (SnakeStore *store);

/* To be called when the table @category has gained a game, or has been cleared. */
void snake_best_tables_update (SnakeStore *store, const char *category);

/* Reads the tables @categories, which ends with NULL. They are all that @mode has. */
void
snake_best_tables_seed (SnakeStore *store, const SnakeMode *mode, const char *const *categories);
