#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

#define SNAKE_MAX_SCORE_POPUPS 4

/* A few words that float up from a cell and fade. */
typedef struct {
  GskRenderNode *node;
  int cell;
  gint64 start;
} SnakeScorePopup;

/* Starts zeroed. */
typedef struct {
  SnakeScorePopup shown[SNAKE_MAX_SCORE_POPUPS];
  guint n_added;
} SnakeScorePopups;

void snake_score_popups_add (SnakeScorePopups *popups,
                             GtkWidget *widget,
                             const SnakeFrame *frame,
                             int cell,
                             const char *text,
                             gboolean grand);
void snake_score_popups_clear (SnakeScorePopups *popups);

gboolean snake_score_popups_are_showing (const SnakeScorePopups *popups);

/* Unless @animate, they stand still until their time is up. */
void snake_score_popups_snapshot (SnakeScorePopups *popups,
                                  const SnakeFrame *frame,
                                  GtkSnapshot *snapshot,
                                  gint64 now,
                                  gboolean animate);
