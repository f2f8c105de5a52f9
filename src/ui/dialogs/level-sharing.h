#pragma once

#include <adwaita.h>

#include "engine/level.h"

/* The ways in which a level leaves the game. Each says with a toast that it is done. */

/* Asks where to, and writes a .snakelevel file. */
void snake_export_level (GtkWindow *window, AdwToastOverlay *toasts, SnakeLevel *level);

/* Puts the level's text on the clipboard of @widget. */
void snake_copy_level (GtkWidget *widget, AdwToastOverlay *toasts, SnakeLevel *level);
