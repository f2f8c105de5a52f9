#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"
#include "session/match.h"
#include "storage/settings.h"

/* Before a round of Versus, writes by each snake who steers it, and with which keys. */
void snake_name_tags_snapshot (GtkWidget *widget,
                               const SnakeFrame *frame,
                               GtkSnapshot *snapshot,
                               SnakeMatch *match,
                               SnakeSettings *settings);
