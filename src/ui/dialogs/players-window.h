#pragma once

#include <adwaita.h>

/* Who plays Versus, and where. */
GtkWindow *snake_players_window_new (GSettings *settings);
