#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* The twists of Versus, or the twists and the board of Custom, as @source says. */
GtkWindow *snake_twists_window_new (SnakeSettings *settings, SnakeSource source);
