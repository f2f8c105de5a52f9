#pragma once

#include "session/session.h"

/* A past day of Daily is played as a guest, on top of the player's own game, and that is what makes
 * it late. A game that was begun on its day is never late, however long it takes. */

/* The game of @day, as a record of no steps that the caller owns. */
SnakeRecord *snake_late_game_new (SnakeSettings *settings, int day);

gboolean snake_session_is_late (SnakeSession *self, SnakeMatch *match);

/* The game of @day that is under way, late or not; or NULL. It belongs to the session. */
SnakeMatch *snake_session_find_day (SnakeSession *self, int day);

/* Goes to the Daily of @day: the one under way, or else a new one. A day to come is refused. */
void snake_session_choose_day (SnakeSession *self, int day);

/* Whether playing @day would end a race, a level or another late game. */
gboolean snake_session_day_ends_guest (SnakeSession *self, int day);
