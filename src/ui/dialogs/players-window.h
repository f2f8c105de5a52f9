#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* Who plays Versus, and where. */
GtkWindow *snake_players_window_new (SnakeSettings *settings);
