#pragma once

#include "storage/score-category.h"

/* Phrases that more than one part of the interface uses. Strings are new unless const. */

char *snake_format_number (gint64 number);
char *snake_format_duration (gint64 milliseconds);
char *snake_format_points (int score);
char *snake_format_day (int julian_day);

char *snake_name_seat (int seat);
const char *snake_name_driver (SnakeDriver driver);

/* A built-in level goes by its number, and any other by @name. */
char *snake_name_level (int number, const char *name);

/* These join the phrases of a list with middle dots. The second frees its phrase. */
void snake_append_phrase (GString *list, const char *phrase);
void snake_take_phrase (GString *list, char *phrase);
void snake_describe_twists (GString *list, int twists);

/* Such as "Classic · Normal". The category must be one that this version knows. */
char *snake_describe_category (const char *name);
