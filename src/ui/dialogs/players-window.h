#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* Who plays Versus, where, and by which rules. */
GtkWindow *snake_players_window_new (SnakeSettings *settings);
