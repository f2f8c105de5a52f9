#pragma once

#include <adwaita.h>

/* Holds a GtkListBox, and lets the arrow keys and a gamepad move into it, along it and out of it.
 * GTK 4.8's list box takes no focus from above or below, and keeps the keys once it has it. */
#define SNAKE_TYPE_LIST_BIN (snake_list_bin_get_type ())
G_DECLARE_FINAL_TYPE (SnakeListBin, snake_list_bin, SNAKE, LIST_BIN, AdwBin)

/* All that a screen reader says of @row, in place of its title and subtitle. */
void snake_name_row (GtkWidget *row, const char *name, const char *description);
