#pragma once

#include <adwaita.h>

#include "session/session.h"

/* The window's title. It names what is on the board, and opens the list of modes. */
#define SNAKE_TYPE_MODE_CHOOSER (snake_mode_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SnakeModeChooser, snake_mode_chooser, SNAKE, MODE_CHOOSER, AdwBin)

void snake_mode_chooser_update (SnakeModeChooser *self, SnakeSession *session);
GtkPopover *snake_mode_chooser_get_popover (SnakeModeChooser *self);
