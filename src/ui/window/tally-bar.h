#pragma once

#include "ui/window/panel.h"

/* Each seat's bites and rounds in Versus. */
#define SNAKE_TYPE_TALLY_BAR (snake_tally_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeTallyBar, snake_tally_bar, SNAKE, TALLY_BAR, SnakePanel)
