#pragma once

#include <gtk/gtk.h>

#include "storage/settings.h"

/* The editor's brushes, shapes, symmetry and zoom. They fire its window's "editor." actions. */
#define SNAKE_TYPE_TOOL_BAR (snake_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeToolBar, snake_tool_bar, SNAKE, TOOL_BAR, GtkBox)

/* Their pictures are in the player's theme. */
void snake_tool_bar_add_brushes (SnakeToolBar *self, SnakeSettings *settings);

void snake_tool_bar_show_symmetry (SnakeToolBar *self, gboolean is_on);
