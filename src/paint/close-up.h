#pragma once

#include "paint/frame.h"

/* Whether a corner of the board shows the game's twist better than all of it. */
gboolean snake_game_suits_close_up (const SnakeGame *game);

/* The few cells of @game that have most to show, as a square of @size. */
void snake_paint_close_up (
    cairo_t *cr, const SnakeGame *game, const SnakeLook *look, int size, int scale);
