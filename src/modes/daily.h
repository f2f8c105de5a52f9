#pragma once

#include "engine/record.h"

/* The day of @time in its own time zone. Days are Julian, as in GDate. */
int snake_daily_get_day (GDateTime *time);

/* These two go by the local calendar. */
int snake_daily_get_today (void);
guint snake_daily_get_ms_left (void);

/* Sets @rules to those of @day's game, and returns its seed. Changing the result for any day
 * would part players of different versions. */
guint64 snake_daily_get_game (int day, SnakeRules *rules);

/* Makes @record, which has no steps, that game, with its maze if it has one. */
void snake_daily_set_up (SnakeRecord *record, int day);

/* The same as a new record, which the caller owns. It has no id. */
SnakeRecord *snake_daily_new_record (int day);
