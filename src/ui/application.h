#pragma once

#include <gio/gio.h>

#include "session/launch.h"

/* Runs the game in a window until it is closed. Fails if there is no display. */
gboolean snake_application_run (GSettings *settings, const SnakeLaunch *launch, GError **error);
