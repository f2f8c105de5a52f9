#pragma once

#include <gio/gio.h>

#include "engine/game.h"

/* The line "outcome=… steps=… length=… score=…", for the first snake. */
void snake_print_summary (const SnakeGame *game);

/* Checks a record or a level, and prints its summary. Prints nothing for a bad file. */
gboolean snake_verify (GFile *file, gboolean trace, GError **error);
