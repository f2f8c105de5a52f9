#pragma once

#include <adwaita.h>

#include "ui/widgets/daily-format.h"

/* Puts @result on the clipboard, and says so in a toast. */
void snake_copy_result (const SnakeSharedResult *result, AdwToastOverlay *toasts);
