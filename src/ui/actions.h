#pragma once

#include <gtk/gtk.h>

#include "play/director.h"

/* Gives @window its "win." actions and their shortcuts, and keeps them enabled to suit the match.
 */
void snake_actions_attach (GtkApplicationWindow *window, SnakeDirector *director);
