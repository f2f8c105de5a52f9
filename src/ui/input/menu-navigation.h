#pragma once

#include <gtk/gtk.h>

#include "engine/direction.h"

/* Working the menu that is open in @window without a keyboard. */

void snake_menu_move (GtkWindow *window, SnakeDirection direction);
void snake_menu_activate (GtkWindow *window);
void snake_menu_close (GtkWindow *window);
