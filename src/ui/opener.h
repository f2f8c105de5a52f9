#pragma once

#include "ui/window.h"

/* Opens a replay to watch or, if @to_race, to race; or a level to play. The file is read in a
 * thread, and a bad one changes nothing. */
void snake_open_file (SnakeWindow *window, GFile *file, gboolean to_race);
