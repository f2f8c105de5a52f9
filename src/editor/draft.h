#pragma once

#include <gio/gio.h>

#include "engine/level.h"

/* A walled, empty level to start from. The caller owns it. */
SnakeLevel *snake_level_new_blank (void);

/* A level that is being edited, with its history. It always has a start, on floor, but may have any
 * other fault.
 *
 * Setting "name", "quota", "twists", "columns" or "rows" is an edit, and setting the same one over
 * and over is a single step of the history. "twists" leaves out those that things bring along. The
 * signal "changed" follows each finished edit, undo and redo. */
#define SNAKE_TYPE_DRAFT (snake_draft_get_type ())
G_DECLARE_FINAL_TYPE (SnakeDraft, snake_draft, SNAKE, DRAFT, GObject)

/* The caller owns the results. The level has nothing of an unfinished stroke. */
SnakeDraft *snake_draft_new (const SnakeLevel *level);
SnakeLevel *snake_draft_dup_level (SnakeDraft *self);

/* One step, which can be undone. */
void snake_draft_replace (SnakeDraft *self, const SnakeLevel *level);

void snake_draft_undo (SnakeDraft *self);
void snake_draft_redo (SnakeDraft *self);

/* The copy that a stroke draws on and a view shows. It belongs to @self, and holds until the next
 * "changed". Any other edit wipes what was drawn on it. */
SnakeLevel *snake_draft_get_sketch (SnakeDraft *self);
void snake_draft_wipe_sketch (SnakeDraft *self);

/* Makes what was drawn a step or, if it @continues the stroke before, a part of that one's. */
void snake_draft_keep_sketch (SnakeDraft *self, gboolean continues);
