#pragma once

#include <adwaita.h>

#include "paint/look.h"
#include "storage/settings.h"

/* The look that the player chose, as the desktop's style has it. An ID given in @preview takes the
 * place of the player's. */
SnakeLook snake_current_look_get (SnakeSettings *settings, SnakeLookChoice preview);

/* Whether the desktop wants more to move than must. */
gboolean snake_current_look_allows_motion (GtkWidget *widget);

/* Calls `callback (widget)` whenever anything about the look of boards changes. */
void snake_current_look_watch (SnakeSettings *settings, GCallback callback, gpointer widget);
