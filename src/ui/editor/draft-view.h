#pragma once

#include <gtk/gtk.h>

#include "editor/draft.h"
#include "storage/settings.h"

/* The board on which "draft" is drawn, in the look of "settings". The strings "brush", "shape" and
 * "symmetry" are the IDs of editor/brushes.h and editor/stroke.h; any other is ignored. The signal
 * "refused" has the reason why something could not be painted. */
#define SNAKE_TYPE_DRAFT_VIEW (snake_draft_view_get_type ())
G_DECLARE_FINAL_TYPE (SnakeDraftView, snake_draft_view, SNAKE, DRAFT_VIEW, GtkWidget)

/* Marks the cells of @problems, a list from formats/level-problems.h, to which it keeps a
 * reference. NULL marks none. */
void snake_draft_view_show_problems (SnakeDraftView *self, GPtrArray *problems);

/* Takes the focus, and brings the cursor to @cell and into view. */
void snake_draft_view_go_to (SnakeDraftView *self, int cell);

/* In for positive @steps, out for negative ones, and to the whole board for 0. */
void snake_draft_view_zoom (SnakeDraftView *self, int steps);
