#pragma once

#include "ui/editor/draft-scene.h"
#include "ui/editor/draft-view.h"

/* What the view shares with its pointer, its keys and its speech. */

typedef enum {
  SNAKE_HAND_NONE,
  SNAKE_HAND_POINTER,
  SNAKE_HAND_KEYS,
} SnakeHand;

struct _SnakeDraftView {
  GtkWidget parent_instance;

  SnakeDraft *draft;
  SnakeSettings *settings;
  GPtrArray *problems; /* may be NULL */
  SnakeTool tool;

  SnakeViewport viewport;
  SnakeDraftScene *scene;
  GtkWidget *scrollbars[2]; /* by orientation */
  gboolean is_allocating;

  guint speech_id;
  gboolean was_activated;

  SnakeHand drawing_hand;
  SnakeStroke stroke; /* while a hand is drawing */

  GtkEventController *keys;
  SnakeSpot cursor;
  gboolean shows_cursor;
  gboolean is_trailing; /* the last thing done was a move that painted */
  guint n_edits;        /* since it was made */

  SnakePoint pointer;
  gboolean is_hovered;
  SnakePoint grip; /* by which the board is being moved */
  double size_before_pinch;
};

/* The chosen tool. One that @erases has the same shape, and paints floor. */
SnakeTool snake_draft_view_get_tool (SnakeDraftView *self, gboolean erases);

void snake_draft_view_begin_stroke (SnakeDraftView *self,
                                    SnakeHand hand,
                                    SnakeTool tool,
                                    SnakeSpot spot);
void snake_draft_view_end_stroke (SnakeDraftView *self, gboolean continues);
void snake_draft_view_drop_stroke (SnakeDraftView *self);

/* Shows the cursor at the cell nearest to @spot, and scrolls there. */
void snake_draft_view_move_cursor (SnakeDraftView *self, SnakeSpot spot);

/* draft-view-pointer.c */
void snake_draft_view_add_gestures (SnakeDraftView *self);

/* draft-view-keys.c */
void snake_draft_view_add_keys (SnakeDraftView *self);
void snake_draft_view_activate (SnakeDraftView *self);

/* draft-view-speech.c */
void snake_draft_view_add_speech (SnakeDraftView *self);
void snake_draft_view_queue_speech (SnakeDraftView *self);
