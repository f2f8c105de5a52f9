#pragma once

#include "storage/score-table.h"

/* What a player has achieved over many games. */

typedef struct {
  guint32 games;
  guint32 eaten;
  guint32 longest;
  guint64 time_ms;
} SnakeTotals;

SnakeTotals snake_progress_get_totals (SnakeStore *store);

/* Adds a game to the totals; of one that has been counted before, only what is new. */
void snake_progress_count_game (SnakeStore *store, const SnakeScore *score, int eaten);

/* Takes note that the totals have this much of a game already. */
void snake_progress_mark_counted (SnakeStore *store, guint64 id, int eaten, gint64 time_ms);

gboolean snake_progress_has_cleared (SnakeStore *store, int level_number);
void snake_progress_set_cleared (SnakeStore *store, int level_number);

/* A bit for each star of a level. The lowest is for clearing it. */
guint snake_progress_get_stars (SnakeStore *store, int level_number);

/* Stars add up over games, and are never taken away. */
void snake_progress_add_stars (SnakeStore *store, int level_number, guint stars);

/* How many stars @n_levels levels have, from @first_level on. */
int snake_progress_count_stars (SnakeStore *store, int first_level, int n_levels);
