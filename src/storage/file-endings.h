#pragma once

#include <gio/gio.h>

#define SNAKE_LEVEL_ENDING ".snakelevel"
#define SNAKE_RECORD_ENDING ".snake"

/* In any letter case. */
gboolean snake_file_has_ending (GFile *file, const char *ending);

/* The name to show, without endings: "Maze" for "Maze.snakelevel.txt". The caller frees it. */
char *snake_file_get_stem (GFile *file);

/* Whether the document portal handed out @file. A file written beside such a one seems to be saved,
 * but never appears outside the sandbox. */
gboolean snake_file_is_in_portal (GFile *file);

/* Where to save when the player chose @chosen: there, with @ending added if it lacks it. NULL if
 * that name is taken or out of reach. This blocks. The caller owns the file. */
GFile *snake_file_add_ending (GFile *chosen, const char *ending);
