#pragma once

#include <adwaita.h>

#include "storage/score-category.h"
#include "storage/score-table.h"

/* A score in a list model. */
#define SNAKE_TYPE_SCORE_ITEM (snake_score_item_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreItem, snake_score_item, SNAKE, SCORE_ITEM, GObject)

/* The caller owns the result. */
SnakeScoreItem *snake_score_item_new (const SnakeScore *score,
                                      int rank,
                                      gboolean is_latest,
                                      const SnakeCategory *category);

gboolean snake_score_item_can_be_raced (SnakeScoreItem *self);

/* For gtk_list_box_bind_model(). The row's buttons fire "scores.race-score" and
 * "scores.watch-score". */
GtkWidget *snake_score_row_new (gpointer item, gpointer unused);
