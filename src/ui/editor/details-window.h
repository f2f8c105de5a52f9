#pragma once

#include <gtk/gtk.h>

#include "editor/draft.h"
#include "storage/settings.h"

/* A draft's name, quota, size and twists. Changes apply at once. */
GtkWindow *snake_details_window_new (SnakeDraft *draft, SnakeSettings *settings);
