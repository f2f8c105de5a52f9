#pragma once

#include "ui/window/status-text.h"

/* Fills in what the card says after a game. */
void snake_describe_result (SnakeStatusText *text, SnakeModel *model);
