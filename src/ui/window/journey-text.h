#pragma once

#include "ui/window/status-text.h"

/* Adds the name and the stars of a level of the journey to its start card or its end card. */
void snake_describe_journey (SnakeStatusText *text, SnakeModel *model);
