#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* How to Play. */
GtkWindow *snake_help_window_new (SnakeSettings *settings);
