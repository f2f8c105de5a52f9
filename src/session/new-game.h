#pragma once

#include "session/launch.h"
#include "storage/settings.h"

/* Each of these sets a game up, as a record of no steps that the caller owns. */

/* The game that the settings and the launch ask for. */
SnakeRecord *snake_new_game (SnakeSettings *settings, const SnakeLaunch *launch);

/* The same, with the computer in the place of every person. */
SnakeRecord *snake_new_game_for_computer (SnakeSettings *settings, const SnakeLaunch *launch);

/* The game that choosing the built-in level @number would bring. */
SnakeRecord *snake_new_game_in_journey (SnakeSettings *settings, int number);

/* The game that the settings and the launch ask for, on a level from a file. */
SnakeRecord *
snake_new_game_on_level (SnakeSettings *settings, const SnakeLaunch *launch, SnakeLevel *level);

/* The same as practice, for a person who tries a level from the editor. */
SnakeRecord *
snake_new_trial (SnakeSettings *settings, const SnakeLaunch *launch, SnakeLevel *level);

/* Another game like @record's. The food differs, unless it was known anyway. */
SnakeRecord *snake_new_game_like (const SnakeRecord *record);

/* The round of Versus that follows @game. */
SnakeRecord *snake_new_round (const SnakeRecord *record, const SnakeGame *game);

/* The game of @ghost, a lone snake's, once more with the same food. */
SnakeRecord *snake_new_race (SnakeSettings *settings, const SnakeRecord *ghost);

/* FALSE for a draft: one that would be refused if it were opened as a file. */
gboolean snake_level_is_playable (const SnakeLevel *level);

/* Whether two games have the same board, rules and players. */
gboolean snake_games_are_alike (const SnakeRecord *one, const SnakeRecord *other);

/* Whether a change to this property of the settings asks for another game of the same mode. "level"
 * does not: it is the player's place in the journey, which moves on while a cleared level is still
 * in view. */
gboolean snake_new_game_depends_on (const char *property);
