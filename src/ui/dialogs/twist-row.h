#pragma once

#include <adwaita.h>

#include "storage/settings.h"

/* A switch for one twist. While the twist does not go with those that are on, the row says why.
 *
 * Properties:
 *   twists  all that are on
 */
#define SNAKE_TYPE_TWIST_ROW (snake_twist_row_get_type ())
G_DECLARE_FINAL_TYPE (SnakeTwistRow, snake_twist_row, SNAKE, TWIST_ROW, AdwActionRow)

/* For a lone snake. The caller binds "twists". */
GtkWidget *snake_twist_row_new_unbound (const SnakeTwist *twist, SnakeSettings *settings);

/* For the twists of Custom or of Versus, as @source says. */
GtkWidget *
snake_twist_row_new (const SnakeTwist *twist, SnakeSettings *settings, SnakeSource source);
