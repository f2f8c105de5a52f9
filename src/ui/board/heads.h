#pragma once

#include "ui/board/sprites.h"

/* Draws a seat's head. It is dozens of curves but has few faces, so each face becomes a sprite in
 * @cache, which must serve one game, look and cell size. */
void snake_head_snapshot (SnakeSpriteCache *cache,
                          const SnakeFrame *frame,
                          int seat,
                          GtkSnapshot *snapshot);
