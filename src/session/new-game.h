#pragma once

#include <gio/gio.h>

#include "engine/record.h"
#include "session/launch.h"

/* A record of no steps, for the game that the settings and the launch ask for. */
SnakeRecord *snake_deal (GSettings *settings, const SnakeLaunch *launch);

/* The same, with the computer in the place of every person. */
SnakeRecord *snake_deal_show (GSettings *settings, const SnakeLaunch *launch);

/* The same for a level from a file. */
SnakeRecord *snake_deal_level (GSettings *settings, const SnakeLaunch *launch, SnakeLevel *level);

/* Another game like @record's. The food differs, unless it was known anyway. */
SnakeRecord *snake_deal_again (const SnakeRecord *record);

/* The round of Versus that follows @game. */
SnakeRecord *snake_deal_next_round (const SnakeRecord *record, const SnakeGame *game);

/* The game of @ghost once more, with the same food. */
SnakeRecord *snake_deal_race (const SnakeRecord *ghost);

/* The level that follows if the player has just cleared one, or 0. */
int snake_deal_get_next_level (const SnakeRecord *record, const SnakeGame *game);

/* Whether snake_deal() reads this settings key. */
gboolean snake_deal_depends_on (const char *key);
