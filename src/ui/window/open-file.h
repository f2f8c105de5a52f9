#pragma once

#include "ui/window/window.h"

/* Opens a replay to watch or, if @to_race, to race; or a level to play. A bad file changes
 * nothing, and a long one does not hold the window up. */
void snake_open_file (SnakeWindow *window, GFile *file, gboolean to_race);
