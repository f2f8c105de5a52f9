#pragma once

#include <adwaita.h>

/* How to Play. */
GtkWindow *snake_help_window_new (GSettings *settings);
