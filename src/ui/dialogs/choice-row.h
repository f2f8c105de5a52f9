#pragma once

#include <adwaita.h>

/* Binds @row to a key. @values is an array with the key's value for each of the row's items; a
 * floating one is consumed. */
void
snake_choice_row_bind (AdwComboRow *row, GSettings *settings, const char *key, GVariant *values);
