#pragma once

#include <adwaita.h>

#include "modes/presets.h"

/* Makes @row offer @presets. It always shows the one that the settings agree with, so nothing is
 * stored for the row itself. */
void snake_preset_row_bind (AdwComboRow *row, GSettings *settings, const SnakePreset *presets);

gboolean snake_preset_row_is_custom (AdwComboRow *row);
