#pragma once

#include <gtk/gtk.h>

#include "engine/game.h"
#include "modes/modes.h"

/* A still picture of @game, which it takes. It is drawn in @theme_id, or if that is NULL in the
 * player's theme. */
GtkWidget *snake_picture_new (
    SnakeGame *game, GSettings *settings, const char *theme_id, int width, int height);

/* A square picture of a mode: its moves, such as "UUR", played on a 6×6 board among its
 * scenery. That is a list such as "o65 #12": food (o), poison (x), a bonus (*) or a wall (#), each
 * with its column and row. */
GtkWidget *snake_picture_new_for_mode (const SnakeMode *mode,
                                       GSettings *settings,
                                       const char *theme_id,
                                       int size);

/* One segment of a seat's snake, by which to know it. */
GtkWidget *snake_badge_new (GSettings *settings, int seat);

/* A flow box child that shows @picture above @caption, and sets @action to @target. */
GtkWidget *snake_picture_button_new (GtkWidget *picture,
                                     const char *caption,
                                     const char *action,
                                     GVariant *target);
