#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* Keeps the screen awake while somebody plays, since a desktop takes no notice of gamepads, and
 * while a replay runs. A game may wait or go on for ever, so a minute with no turn ends that. */
#define SNAKE_TYPE_WAKE_LOCK (snake_wake_lock_get_type ())
G_DECLARE_FINAL_TYPE (SnakeWakeLock, snake_wake_lock, SNAKE, WAKE_LOCK, GObject)

/* @window must own the result. */
SnakeWakeLock *snake_wake_lock_new (GtkWindow *window, SnakeSession *session);
