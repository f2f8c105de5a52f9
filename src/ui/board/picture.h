#pragma once

#include <gtk/gtk.h>

#include "engine/game.h"

/* A still picture of @game, which it takes. It is drawn in @theme_id, or if that is NULL in the
 * player's theme. */
GtkWidget *snake_picture_new (
    SnakeGame *game, GSettings *settings, const char *theme_id, int width, int height);

/* A toggle button that shows @picture above @caption and sets @action to @target. */
GtkWidget *snake_picture_button_new (GtkWidget *picture,
                                     const char *caption,
                                     const char *action,
                                     GVariant *target);

/* A game on the smallest board after @moves, such as "RRUL", for a picture to show. */
SnakeGame *snake_picture_stage (SnakeTwists twists, int seats, guint64 seed, const char *moves);
