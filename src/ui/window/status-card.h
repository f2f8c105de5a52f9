#pragma once

#include "ui/window/panel.h"

/* What floats over the board whenever the snake is not moving: ready, paused, or the result. It
 * keeps to the half of the board away from the head.
 *
 * Properties:
 *   waiting  while set it is not seen, though it has the focus and works; then it slides in
 */
#define SNAKE_TYPE_STATUS_CARD (snake_status_card_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStatusCard, snake_status_card, SNAKE, STATUS_CARD, SnakePanel)

/* Where the card belongs over a board of this size. */
GdkRectangle snake_status_card_place (SnakeStatusCard *self, int width, int height);
