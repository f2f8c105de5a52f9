#pragma once

#include <gtk/gtk.h>

#include "modes/worlds.h"
#include "storage/storage.h"

/* One world of the map: its levels along a trail, which is a snake as far as they are cleared.
 * A level's button fires "map.level" with its number.
 */
#define SNAKE_TYPE_WORLD_VIEW (snake_world_view_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWorldView, snake_world_view, SNAKE, WORLD_VIEW, GtkWidget)

GtkWidget *snake_world_view_new (const SnakeWorld *world, SnakeStorage *storage);

/* The button of one of its levels. It belongs to @self. */
GtkWidget *snake_world_view_get_button (SnakeWorldView *self, int number);
