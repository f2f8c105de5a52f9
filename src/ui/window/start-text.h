#pragma once

#include "ui/window/status-text.h"

/* Fills in what the card says before a game. */
void snake_describe_start (SnakeStatusText *text, SnakeModel *model);
