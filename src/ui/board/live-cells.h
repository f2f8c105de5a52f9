#pragma once

#include "ui/board/sprites.h"

/* Draws the cells that change from frame to frame. A gliding tail passes through the same few
 * shapes again and again, and those are kept in @cache. */
void snake_live_cells_snapshot (SnakeSpriteCache *cache,
                                const SnakeFrame *frame,
                                const int *cells,
                                int n_cells,
                                gboolean snakes_only,
                                GtkSnapshot *snapshot);
