#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* The active keyboard layout.
 *
 * Signals:
 *   changed ()  keys have other names now
 */
#define SNAKE_TYPE_LAYOUT (snake_layout_get_type ())
G_DECLARE_FINAL_TYPE (SnakeLayout, snake_layout, SNAKE, LAYOUT, GObject)

/* There is one, which lasts as long as the process. */
SnakeLayout *snake_layout_get_default (void);

/* Starts to follow the layout, for as long as @window, the main one, is there. */
void snake_layout_follow (SnakeLayout *self, GtkWindow *window, SnakeSession *session);

/* Learns from the keys that are pressed in another window too. */
void snake_layout_listen (SnakeLayout *self, GtkWindow *window);

/* What the key types with no modifier, or 0. */
guint snake_layout_get_keyval (SnakeLayout *self, guint keycode);
