#pragma once

#include "storage/store.h"

/* The days in a row on which the player has had a bite in Daily. @now is in the local time zone. */

/* The streak that is alive at @now, which a bite today has made or can still make longer. */
int snake_streak_get_length (SnakeStore *store, GDateTime *now);

void snake_streak_add_bite (SnakeStore *store, GDateTime *now);

/* For a game of @day that has had a bite at some unknown time. It may make the latest streak
 * longer, and never ends it. */
void snake_streak_add_day (SnakeStore *store, int day);
