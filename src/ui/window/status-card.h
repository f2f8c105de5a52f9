#pragma once

#include "ui/window/panel.h"

/* What floats over the board whenever the snake is not moving: ready, paused, or the result. */
#define SNAKE_TYPE_STATUS_CARD (snake_status_card_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStatusCard, snake_status_card, SNAKE, STATUS_CARD, SnakePanel)

/* The button that takes the focus, which belongs to the card; or NULL while none is on show. */
GtkWidget *snake_status_card_get_button (SnakeStatusCard *self);

/* Whether the card should stay where it is. A difficulty brings another board, and perhaps a wider
 * window, but the buttons must not move from under the pointer that chose it. */
gboolean snake_status_card_is_pinned (SnakeStatusCard *self);
