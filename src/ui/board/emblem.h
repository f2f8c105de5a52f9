#pragma once

#include <gtk/gtk.h>

/* The square picture of an achievement. It says nothing to a screen reader: label what holds it. */
GtkWidget *snake_emblem_new (const char *achievement_id, gboolean is_earned, int size);
