#pragma once

#include <gtk/gtk.h>

#include "session/session.h"

/* In Versus, each player's food and rounds, in place of the score. */
#define SNAKE_TYPE_TALLY_BAR (snake_tally_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeTallyBar, snake_tally_bar, SNAKE, TALLY_BAR, GtkBox)

void snake_tally_bar_update (SnakeTallyBar *self, SnakeSession *session);
