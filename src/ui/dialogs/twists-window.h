#pragma once

#include <adwaita.h>

/* The switches of the Custom mode. */
GtkWindow *snake_twists_window_new (GSettings *settings);
