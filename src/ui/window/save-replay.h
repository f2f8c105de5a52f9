#pragma once

#include <adwaita.h>

#include "engine/record.h"

/* Takes @record, asks where to save it, and tells how that went. */
void snake_save_replay (GtkWindow *window, AdwToastOverlay *toasts, SnakeRecord *record);
