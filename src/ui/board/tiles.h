#pragma once

#include <gtk/gtk.h>

#include "paint/painter.h"

/* The border's width, which the outer tiles take in. */
#define SNAKE_BOARD_MARGIN 6

/* Draws a board at a cost that does not grow with it. All that stands still is kept as square
 * images, in which only changed cells are repainted; the few live cells are painted each frame.
 * Which those are follows from the frame, so an effect can make a cell live by posing or hiding it.
 *
 * The tiles belong to one game, look and cell size: make new ones when any of those changes. */
typedef struct SnakeTiles SnakeTiles;

SnakeTiles *snake_tiles_new (const SnakeFrame *frame, gboolean snakes_only);
void snake_tiles_free (SnakeTiles *tiles);

void snake_tiles_snapshot (SnakeTiles *tiles, const SnakeFrame *frame, GtkSnapshot *snapshot);

/* For a board that is larger than its view. From now on only the tiles that reach into @cells are
 * painted and kept. */
void snake_tiles_set_view (SnakeTiles *tiles, const SnakeFrame *frame, const GdkRectangle *cells);

/* The border shows a level's gaps. Call this when one may have opened or closed. */
void snake_tiles_invalidate_border (SnakeTiles *tiles);
