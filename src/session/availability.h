#pragma once

#include "session/session.h"

/* What the player can do now, as properties for actions and buttons to bind.
 *
 * Properties, all read-only booleans:
 *   can-copy-result, can-finish, can-leave, can-pause, can-race, can-rewind, can-skip,
 *   can-take-over, can-undo, has-begun, has-ended
 */
#define SNAKE_TYPE_AVAILABILITY (snake_availability_get_type ())
G_DECLARE_FINAL_TYPE (SnakeAvailability, snake_availability, SNAKE, AVAILABILITY, GObject)

SnakeAvailability *snake_availability_new (SnakeSession *session);
