#pragma once

#include <gtk/gtk.h>

#include "session/level-trial.h"

/* Says how the computer fared on a level with @quota. The response "watch" wants its best try. */
GtkWindow *snake_trial_dialog_new (const SnakeLevelTrial *trial, int quota);
