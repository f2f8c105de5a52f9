#pragma once

#include "ui/window/window.h"

/* The desktop's own dialogs, which in a Flatpak go through the file portal. */

void snake_choose_file_to_open (SnakeWindow *window);

/* Takes @record. */
void snake_choose_where_to_save (SnakeWindow *window, SnakeRecord *record);
