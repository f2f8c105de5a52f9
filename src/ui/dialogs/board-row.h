#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* A choice of the open board, or a level that fits, the player's own first. It says why if the open
 * board has to stand in. */
#define SNAKE_TYPE_BOARD_ROW (snake_board_row_get_type ())
G_DECLARE_FINAL_TYPE (SnakeBoardRow, snake_board_row, SNAKE, BOARD_ROW, AdwComboRow)

/* Call this once. @mode_id is that of Custom or of Versus. */
void snake_board_row_bind (SnakeBoardRow *self, SnakeSettings *settings, const char *mode_id);
