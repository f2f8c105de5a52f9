#pragma once

#include <gtk/gtk.h>

#include "storage/settings.h"

/* The direction that @keycode steers in, or SNAKE_NO_DIRECTION. Sets @seat if there is one. */
SnakeDirection snake_keys_find (const SnakeKeys *keys, guint keycode, int *seat);

/* What is printed on the key, in the active layout. See layout.h for when that changes. The caller
 * frees it. */
char *snake_key_get_name (guint keycode);

gboolean snake_key_pauses (guint keyval, guint keycode);
gboolean snake_key_proceeds (guint keyval);
