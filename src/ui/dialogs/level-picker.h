#pragma once

#include <adwaita.h>

#include "play/director.h"

/* The built-in levels, with the player's progress at the current speed. */
GtkWindow *snake_level_picker_new (SnakeDirector *director);
