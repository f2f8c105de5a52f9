#pragma once

#include "ui/window/window.h"

/* Gives @window its "win." actions, and keeps them enabled to suit the match. */
void snake_actions_attach (SnakeWindow *window);
