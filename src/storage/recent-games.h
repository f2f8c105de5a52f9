#pragma once

#include "storage/score-table.h"

/* The latest games of each mode, good or bad. SnakeScoreStore keeps them up to date. */

#define SNAKE_N_RECENT_GAMES 12

/* Their scores, as int, the oldest first. The caller owns the array. */
GArray *snake_recent_games_get_scores (SnakeStore *store, const SnakeMode *mode);

/* A game that ends again, after an Undo or from an older save, keeps one entry: its best. */
void snake_recent_games_add (SnakeStore *store, const char *category, const SnakeScore *score);

/* Takes out the games of @category. */
void snake_recent_games_forget (SnakeStore *store, const char *category);

/* Adds the latest games of the tables @categories, which ends with NULL. All are of @mode. */
void
snake_recent_games_seed (SnakeStore *store, const SnakeMode *mode, const char *const *categories);
