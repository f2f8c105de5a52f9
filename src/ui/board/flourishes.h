#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

#define SNAKE_MAX_FLOURISHES 4

/* A few words that float up from a cell and fade. */
typedef struct {
  GskRenderNode *node;
  int cell;
  gint64 start;
} SnakeFlourish;

/* Starts zeroed. */
typedef struct {
  SnakeFlourish shown[SNAKE_MAX_FLOURISHES];
  guint n_added;
} SnakeFlourishes;

void snake_flourishes_add (SnakeFlourishes *flourishes,
                           GtkWidget *widget,
                           const SnakeFrame *frame,
                           int cell,
                           const char *text,
                           gboolean grand);
void snake_flourishes_clear (SnakeFlourishes *flourishes);

gboolean snake_flourishes_are_showing (const SnakeFlourishes *flourishes);

/* Unless @animate, they stand still until their time is up. */
void snake_flourishes_snapshot (SnakeFlourishes *flourishes,
                                const SnakeFrame *frame,
                                GtkSnapshot *snapshot,
                                gint64 now,
                                gboolean animate);
