#pragma once

#include <gtk/gtk.h>

#include "ui/effects/effects.h"

/* Turns frames into render nodes, layer by layer, and keeps what can serve again.
 *
 * A scene belongs to one game, look and cell size: make a new one when any of those changes. */
typedef struct SnakeScene SnakeScene;

/* The caller owns the result. */
SnakeScene *snake_scene_new (const SnakeFrame *frame);
void snake_scene_free (SnakeScene *scene);

/* The layers, from the bottom up. The board's top left corner is the origin. */
void snake_scene_snapshot_cells (SnakeScene *scene,
                                 const SnakeFrame *frame,
                                 const SnakeOverlay *overlay,
                                 GtkSnapshot *snapshot);

/* @ghost is another run on the same board, and the same one at every call. */
void snake_scene_snapshot_ghost (SnakeScene *scene,
                                 const SnakeFrame *frame,
                                 const SnakeGame *ghost,
                                 GtkSnapshot *snapshot);
void snake_scene_snapshot_heads (SnakeScene *scene,
                                 const SnakeFrame *frame,
                                 const SnakeOverlay *overlay,
                                 GtkSnapshot *snapshot);
