#pragma once

#include "session/launch.h"

/* Only Classic is sure to end; any other game stops here at the latest. */
#define SNAKE_HEADLESS_STEP_LIMIT 1000000

/* Lets the computer play one game at full speed, and prints its summary. When interrupted, it
 * still writes the record so far. */
gboolean snake_play_headless (GSettings *settings, const SnakeLaunch *launch, GError **error);
