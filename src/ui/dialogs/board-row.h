#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* Makes @row offer the open board and the levels with room for @seats. @property holds the level's
 * number, or 0. */
void
snake_board_row_bind (AdwComboRow *row, SnakeSettings *settings, const char *property, int seats);
