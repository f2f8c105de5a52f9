#pragma once

#include <gtk/gtk.h>

#include "session/level-trial.h"

/* Says how the computer fared on a level with @quota. Its response "watch" asks for the best try.
 */
GtkWindow *snake_trial_dialog_new (const SnakeLevelTrial *trial, int quota);
