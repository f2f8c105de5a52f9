#pragma once

#include "storage/score-category.h"

/* Phrases that more than one part of the interface uses. Strings are new unless const. */

char *snake_format_number (gint64 number);
char *snake_format_duration (gint64 milliseconds);

/* To a tenth of a second, for times that rank. */
char *snake_format_lap (gint64 milliseconds);

/* Such as "3 of 10". */
char *snake_format_share (int count, int total);

char *snake_format_points (int score);

/* Such as "20 × 20". */
char *snake_format_size (int columns, int rows);

/* In a @format of strftime, and as "2 January 2027". */
char *snake_format_date (int julian_day, const char *format);
char *snake_format_day (int julian_day);

/* A seat before anyone has taken it, and whoever is in it in a game. */
char *snake_name_seat (int seat);
char *snake_name_player (const SnakeRecord *record, int seat);

/* Whether the only person in the game sits here, and so is called “You”. */
gboolean snake_seat_is_you (const SnakeRecord *record, int seat);

const char *snake_name_driver (SnakeDriver driver);

/* A built-in level goes by its number, and any other by @name. */
char *snake_name_level (int number, const char *name);

/* These join the phrases of a list with middle dots. The second frees its phrase. */
void snake_append_phrase (GString *list, const char *phrase);
void snake_take_phrase (GString *list, char *phrase);
void snake_describe_twists (GString *list, int twists);

/* Adds “Best: …” if the score @table of a level with these @rules has any. */
void snake_describe_best (GString *list, GArray *table, const SnakeRules *rules);

/* The same for lines. */
void snake_append_line (GString *text, const char *line);
void snake_take_line (GString *text, char *line);

/* Such as "Hard", or "22 × 28 · Brisk · 150 ms". */
char *snake_describe_difficulty (const SnakeRecord *record);

/* Such as "Classic · Normal". The category must be one that this version knows. */
char *snake_describe_category (const char *name);

/* The same without the mode: "Normal". */
char *snake_describe_setup (const char *name);
