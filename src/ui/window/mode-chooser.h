#pragma once

#include "ui/window/panel.h"

/* The window's title, which opens the list of modes.
 *
 * Signals:
 *   menu-toggled ()  the list has opened or closed
 */
#define SNAKE_TYPE_MODE_CHOOSER (snake_mode_chooser_get_type ())
G_DECLARE_FINAL_TYPE (SnakeModeChooser, snake_mode_chooser, SNAKE, MODE_CHOOSER, SnakePanel)

/* Does nothing while something lies on top of the player's own game. */
void snake_mode_chooser_open (SnakeModeChooser *self);
