#pragma once

#include <adwaita.h>

#include "modes/presets.h"
#include "storage/settings.h"

/* A row that offers presets. It always shows the one that the settings agree with, so nothing is
 * stored for the row itself. */
#define SNAKE_TYPE_PRESET_ROW (snake_preset_row_get_type ())
G_DECLARE_FINAL_TYPE (SnakePresetRow, snake_preset_row, SNAKE, PRESET_ROW, AdwComboRow)

/* Call this once. @presets must be static. */
void
snake_preset_row_bind (SnakePresetRow *self, SnakeSettings *settings, const SnakePreset *presets);

gboolean snake_preset_row_is_custom (SnakePresetRow *self);
