#pragma once

#include <adwaita.h>

#include "storage/score-category.h"
#include "storage/score-table.h"

/* A row for a score of @table, which is the name of @category. Its buttons fire "scores.race-score"
 * and "scores.watch-score" with the score's ID and @table. */
GtkWidget *snake_score_row_new (const SnakeScore *score,
                                int rank,
                                gboolean is_latest,
                                const char *table,
                                const SnakeCategory *category);

gboolean snake_score_can_be_raced (const SnakeScore *score, const SnakeCategory *category);
