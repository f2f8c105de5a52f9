#pragma once

#include <gtk/gtk.h>

#include "paint/samples.h"
#include "storage/settings.h"

/* A still picture of @game, which it takes. It is drawn in @theme_id, or if that is NULL in the
 * player's theme. */
GtkWidget *snake_picture_new (
    SnakeGame *game, SnakeSettings *settings, const char *theme_id, int width, int height);

/* The same in the player's theme, on the ground of the world @world_id, a static string or NULL. In
 * a world it is always the whole board. */
GtkWidget *snake_picture_new_in_world (
    SnakeGame *game, SnakeSettings *settings, const char *world_id, int width, int height);

/* Fills whatever room it is given with that world's ground, on which the desktop's text can be
 * read. It asks for none, and CSS may round its corners. */
GtkWidget *snake_backdrop_new (SnakeSettings *settings, const char *world_id);

/* The square picture of a mode. */
GtkWidget *snake_picture_new_for_mode (const SnakeMode *mode,
                                       SnakeSettings *settings,
                                       const char *theme_id,
                                       int size);

/* A square sample of the look, with the static IDs of @preview in place of the player's. */
GtkWidget *snake_sample_new (SnakeSampleFunc paint,
                             SnakeSettings *settings,
                             SnakeLookChoice preview,
                             int size);

/* One segment of a seat's snake, by which to know it. */
GtkWidget *snake_badge_new (SnakeSettings *settings, int seat);

/* Makes @button show @picture above @caption. Returns the caption's label, which it owns. */
GtkLabel *snake_picture_button_fill (GtkButton *button, GtkWidget *picture, const char *caption);

/* A flow box child with such a button, which sets @action to @target. */
GtkWidget *snake_picture_button_new (GtkWidget *picture,
                                     const char *caption,
                                     const char *action,
                                     GVariant *target);
