#pragma once

#include <gtk/gtk.h>

#include "paint/painter.h"

/* Draws what is on a board at a cost that does not grow with it. Square tiles of cells are kept
 * as render nodes until a cell in them changes; only the few live cells are painted each frame.
 *
 * The tiles belong to one game, theme and cell size: make new ones when any of those changes. */
typedef struct SnakeTiles SnakeTiles;

SnakeTiles *snake_tiles_new (const SnakeFrame *frame, gboolean snakes_only);
void snake_tiles_free (SnakeTiles *tiles);

void snake_tiles_snapshot (SnakeTiles *tiles, const SnakeFrame *frame, GtkSnapshot *snapshot);
