#pragma once

#include <adwaita.h>

#include "play/director.h"

/* What floats over the board whenever the snake is not moving: ready, paused, or the result. It
 * keeps to the half of the board away from the head. */
#define SNAKE_TYPE_CARD (snake_card_get_type ())
G_DECLARE_FINAL_TYPE (SnakeCard, snake_card, SNAKE, CARD, AdwBin)

void snake_card_update (SnakeCard *self, SnakeDirector *director);

/* Where the card belongs over a board of this size. */
GdkRectangle snake_card_place (SnakeCard *self, int width, int height);
