#pragma once

#include <gtk/gtk.h>

#include "storage/settings.h"

/* A square picture of any level, be it a draft or 200 cells wide. */
GtkWidget *snake_level_miniature_new (SnakeLevel *level, SnakeSettings *settings, int size);
