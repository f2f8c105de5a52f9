#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

#define SNAKE_MAX_SCORE_POPUPS 4

/* A few words that float up beside a head and fade. Times are in seconds on the effects' clock. */
typedef struct {
  GskRenderNode *node;
  SnakePoint at; /* where its top left corner starts, in device pixels */
  double rise;   /* how far it floats; below 0 it sinks */
  double start;
} SnakeScorePopup;

/* Starts zeroed. It belongs to one look and cell size: clear it when either changes. */
typedef struct {
  SnakeScorePopup shown[SNAKE_MAX_SCORE_POPUPS];
  guint n_added;
} SnakeScorePopups;

void snake_score_popups_add (SnakeScorePopups *popups,
                             GtkWidget *widget,
                             const SnakeFrame *frame,
                             int seat,
                             const char *text,
                             gboolean grand,
                             double now);
void snake_score_popups_clear (SnakeScorePopups *popups);

/* The first time after @now at which one of them goes, or G_MAXDOUBLE. */
double snake_score_popups_get_next_end (const SnakeScorePopups *popups, double now);

/* Unless @animate, they stand still until their time is up. */
void snake_score_popups_snapshot (const SnakeScorePopups *popups,
                                  const SnakeFrame *frame,
                                  GtkSnapshot *snapshot,
                                  double now,
                                  gboolean animate);
