#pragma once

#include <adwaita.h>

/* Binds @row to an enum key, or to an integer key with a range. The row lists the key's values in
 * the schema's order. */
void snake_choice_row_bind (AdwComboRow *row, GSettings *settings, const char *key);
