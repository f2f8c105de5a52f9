#pragma once

#include <adwaita.h>

#include "session/model.h"

/* The main ways to play as rows, and the twists as a grid of pictures. It shows the model as it
 * is when made, so make one each time. A choice fires "win.mode" or "win.surprise", and closes the
 * popover around it. Grabbing the focus puts it on the current mode. */
#define SNAKE_TYPE_MODE_MENU (snake_mode_menu_get_type ())
G_DECLARE_FINAL_TYPE (SnakeModeMenu, snake_mode_menu, SNAKE, MODE_MENU, GtkBox)

GtkWidget *snake_mode_menu_new (SnakeModel *model);
