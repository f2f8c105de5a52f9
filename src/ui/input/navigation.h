#pragma once

#include <gtk/gtk.h>

#include "engine/direction.h"

/* Working menus, dialogs and buttons with a device that GTK does not know. */

/* What has the player's attention: @window itself, a dialog above it, or a menu in either. NULL
 * while another program has it. The rest of these take such a @scope. */
GtkWidget *snake_navigation_find_scope (GtkWindow *window);

void snake_navigation_move (GtkWidget *scope, SnakeDirection direction);

/* Goes to the next or the previous page or, where there are no pages, control. */
void snake_navigation_advance (GtkWidget *scope, gboolean is_forward);

void snake_navigation_activate (GtkWidget *scope);
void snake_navigation_close (GtkWidget *scope);

/* Whether the player has gone to some control of the main window, other than its main button. */
gboolean snake_navigation_is_on_control (GtkWindow *window);
