#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* The switches of the Custom mode. */
GtkWindow *snake_twists_window_new (SnakeSettings *settings);
