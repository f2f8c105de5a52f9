#pragma once

#include <adwaita.h>

/* Makes @row offer the open board and the levels with room for @seats. @key holds the level's
 * number, or 0. */
void snake_board_row_bind (AdwComboRow *row, GSettings *settings, const char *key, int seats);
