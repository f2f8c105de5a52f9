#pragma once

#include "engine/rules.h"

/* The day of @time in its own time zone. Days are Julian, as in GDate. */
int snake_daily_get_day (GDateTime *time);

/* These two go by the local calendar. */
int snake_daily_get_today (void);
guint snake_daily_get_ms_left (void);

/* Sets @rules to those of @day's game, and returns its seed. Changing the result for any day
 * would part players of different versions. */
guint64 snake_daily_get_game (int day, SnakeRules *rules);
