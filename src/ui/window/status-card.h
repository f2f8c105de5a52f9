#pragma once

#include <adwaita.h>

#include "session/session.h"

/* What floats over the board whenever the snake is not moving: ready, paused, or the result. It
 * keeps to the half of the board away from the head. */
#define SNAKE_TYPE_STATUS_CARD (snake_status_card_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStatusCard, snake_status_card, SNAKE, STATUS_CARD, AdwBin)

void snake_status_card_update (SnakeStatusCard *self, SnakeSession *session);

/* Where the card belongs over a board of this size. */
GdkRectangle snake_status_card_place (SnakeStatusCard *self, int width, int height);
