#pragma once

#include "ui/board/sprites.h"

/* Shows crates, flying food and the dots of its flight. @cache is for these alone. */
void
snake_movers_snapshot (SnakeSpriteCache *cache, const SnakeFrame *frame, GtkSnapshot *snapshot);
