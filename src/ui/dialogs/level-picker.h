#pragma once

#include <adwaita.h>

#include "session/model.h"

/* The built-in levels, with the player's progress at the current speed. */
GtkWindow *snake_level_picker_new (SnakeModel *model);
