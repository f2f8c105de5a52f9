#pragma once

#include "engine/rules.h"

/* Days are Julian, as in GDate, and go by the local calendar. */
int snake_daily_get_today (void);

/* Sets @rules to those of @day's game, and returns its seed. Changing the result for any day
 * would part players of different versions. */
guint64 snake_daily_get_game (int day, SnakeRules *rules);
