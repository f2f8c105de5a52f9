#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* Makes @row choose the board of @mode_id, which is Custom or Versus: the open one, or a level that
 * fits, the player's own first. It says why if the open board has to stand in. */
void snake_board_row_bind (AdwComboRow *row, SnakeSettings *settings, const char *mode_id);
