#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* Gives @row the mode's picture and name. */
void snake_mode_row_fill (AdwActionRow *row, const SnakeMode *mode, SnakeSettings *settings);

/* A row with the mode's picture and name, and @text below. */
GtkWidget *snake_mode_row_new (const SnakeMode *mode, SnakeSettings *settings, const char *text);
