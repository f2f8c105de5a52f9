#pragma once

#include "session/session.h"

/* The figures of the match on the board, as properties to bind. Each notifies when it changes, and
 * when there is another match.
 *
 * Properties, all read-only ints:
 *   score, length  of the first snake
 *   eaten          by all snakes together
 *   survivors      how many snakes have not crashed
 *   seconds        of play
 *   ghost-score    at this step of a race, and its last once the race is over
 */
#define SNAKE_TYPE_SCOREBOARD (snake_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreboard, snake_scoreboard, SNAKE, SCOREBOARD, GObject)

SnakeScoreboard *snake_scoreboard_new (SnakeSession *session);
