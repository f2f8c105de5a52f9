#pragma once

#include <adwaita.h>

#include "session/model.h"

/* How to Play, with the mode that is on the board first. */
GtkWindow *snake_help_window_new (SnakeModel *model);
