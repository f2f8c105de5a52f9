#pragma once

#include <gio/gio.h>

#include "session/session.h"

/* Remembers which dialog started a replay, a race or a level, so that Back returns to it. */
#define SNAKE_TYPE_ORIGINS (snake_origins_get_type ())
G_DECLARE_FINAL_TYPE (SnakeOrigins, snake_origins, SNAKE, ORIGINS, GObject)

/* The caller owns the result. */
SnakeOrigins *snake_origins_new (SnakeSession *session);

/* The match on the board came from the dialog that the window's @action opens. That is a detailed
 * name without the prefix, such as "my-levels"; or NULL if it came from none. */
void snake_origins_set (SnakeOrigins *self, const char *action);

/* Goes back to the match below, and opens the dialog again through the actions of @window. */
void snake_origins_go_back (SnakeOrigins *self, GActionGroup *window);
